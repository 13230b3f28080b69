import json

from tests.support.stored import rows_by_table, use_everything


async def test_it_offers_an_export_asks_and_erases_only_that_user(ann, lin):
    db = ann.world.db
    await use_everything(ann)
    await lin.book("午饭35元")
    theirs = await rows_by_table(db, lin.id)
    assert (await ann.tap(await ann.say("/forgetme"), "Cancel")).text == "Nothing was erased."

    question = await ann.say("/forgetme")
    assert json.loads((await ann.tap(question, "Export my data")).file)["entries"]
    assert len(await rows_by_table(db, ann.id)) > 15
    ann.press(question, question.buttons["Confirm erasing"])
    await ann.say("Bye, and thanks for everything")
    assert question.text.startswith("Everything is erased")
    assert list(await rows_by_table(db, ann.id)) == ["members"]  # which the settings list
    assert await rows_by_table(db, lin.id) == theirs
    assert "What should I call you?" in (await ann.say("/start")).text


async def test_an_old_question_or_a_typed_yes_erases_nothing(ada):
    await ada.book("coffee €4")
    question = await ada.say("/forgetme")
    await ada.say("yes")
    asked_at = int(question.buttons["Confirm erasing"].partition(":")[2])
    await ada.tap(question, data=f"erase:{asked_at - 3600}")
    assert "too old" in question.text
    assert await ada.entries() == ["4.00"]

import pytest


async def open_field(person, card, *labels):
    for label in ("Edit", *labels):
        last = await person.tap(card, label)
    return last


@pytest.mark.parametrize(
    ("label", "answer", "field", "stored"),
    [
        ("Amount", "5,20", "amount", "5.20"),
        ("Amount", "600 yen", "currency", "JPY"),
        ("Date", "yesterday", "date", "2025-12-16"),
        ("Note", "2 flat whites <b>", "note", "2 flat whites <b>"),
    ],
)
async def test_a_typed_field_of_a_draft(ada, label, answer, field, stored):
    ada.clock = "2025-12-17T12:00"
    card = await ada.say("coffee 4.50")
    await open_field(ada, card, label)
    revised = await ada.say(answer)
    assert not card.buttons
    await ada.tap(revised, "Confirm")
    assert await ada.entries(field) == [stored]


@pytest.mark.parametrize(
    ("label", "choice", "stored"), [("Category", "Travel", "travel"), ("Kind", "Income", "income")]
)
async def test_a_chosen_field_of_a_draft(ada, label, choice, stored):
    card = await ada.say("coffee 4.50")
    await open_field(ada, card, label, choice, "Confirm")
    assert await ada.entries(label.lower()) == [stored]


async def test_a_bad_answer_is_explained_and_can_be_given_again(ada):
    await open_field(ada, await ada.say("coffee 4.50"), "Amount")
    assert "more than zero" in (await ada.say("0")).text
    assert "couldn't read" in (await ada.say("lots")).text
    await ada.book("6")
    assert await ada.entries() == ["6.00"]


async def test_an_open_question_does_not_block_the_chat(ada):
    await open_field(ada, await ada.say("coffee 4.50"), "Amount")
    await ada.book("lunch 12")
    assert await ada.entries("amount", "note") == [("12.00", "lunch")]


async def test_one_row_of_several_can_be_removed(ada):
    card = await ada.say("coffee 4.50, lunch 12, taxi 9")
    await open_field(ada, card, "2. €12.00 lunch", "Remove", "Confirm")
    assert await ada.entries("note") == ["coffee", "taxi"]


async def test_a_change_to_a_saved_entry_is_confirmed_again(ada):
    await open_field(ada, await ada.book("coffee 4.50"), "Amount")
    change = await ada.say("5")
    assert change.text.startswith("Not changed yet: €5.00 coffee")
    assert change.text.endswith("Was: €4.50 coffee")
    assert await ada.entries() == ["4.50"]
    await ada.tap(change, "Confirm")
    assert await ada.entries() == ["5.00"]


async def test_back_restores_the_buttons(ada):
    card = await ada.say("coffee 4.50")
    await open_field(ada, card, "‹ Back")
    assert list(card.buttons) == ["Confirm", "Edit", "Cancel"]


async def test_a_question_that_takes_any_words_lets_a_request_past(ada):
    await open_field(ada, await ada.say("coffee 4.50"), "Note")
    assert (await ada.say("remind me in 10 minutes to stretch")).text.startswith("⏰ Set")

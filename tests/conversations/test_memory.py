import json

import pytest

from tests.support.model import calls, fails, says
from tests.support.stored import rows_by_table


async def everything_stored_of(person):
    return str(await rows_by_table(person.world.db, person.id))


async def fill(person, *contents):
    rows = [
        (person.id, text) for text in (*contents, *(f"第{n}条 {'xy ' * 40}" for n in range(40)))
    ]
    await person.world.db.executemany(
        "INSERT INTO memories (user_id, content) VALUES ($1, $2)", rows
    )


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Remember that my rent is 2400 every month", "my rent is 2400 every month"),
        ("please remember I'm vegan", "I'm vegan"),
        ("Remember: the gate code is 4711", "the gate code is 4711"),
        ("/memory Bob likes tea", "Bob likes tea"),
        ("记住我对花生过敏", "我对花生过敏"),
        ("请帮我记住：车位是B2-18", "车位是B2-18"),
        ("remember that time in Rome?", None),
        ("记住了吗", None),
        ("remember to call Mum tomorrow at 9", None),
    ],
)
async def test_remembering_with_no_model(ada, text, kept):
    await ada.say(text)
    assert await ada.memories() == ([kept] if kept else [])


async def test_limits_and_repeats_are_explained(ada):
    await ada.say("remember that I like tea")
    assert "already" in (await ada.say("Remember that i like tea.")).text
    assert "500 characters" in (await ada.say("remember that " + "x" * 501)).text
    assert "What should" in (await ada.say("remember that")).text


async def test_editing_the_message_corrects_its_memory(ada):
    await ada.say("remember that I like tae")
    await ada.edit(ada.last_sent, "remember that I like tea")
    assert await ada.memories() == ["I like tea"]


async def test_a_deleted_memory_is_gone_from_every_table(ann, model):
    save = calls("memory_save", content="is allergic to peanuts")
    pills = calls("ledger_insert", entries=[{"amount": "9", "note": "pills"}])
    await ann.ask(fails(401), text="Did I say that I'm allergic to peanuts?")
    await ann.ask(save, pills, says("Poor you."), text="I'm allergic to peanuts, so I got pills")
    [(memory_id, _)] = json.loads(await ann.use("memory_list")).items()
    await ann.use("memory_append", id=memory_id, content="对芒果也过敏")
    await ann.ask(says("With your peanut allergy, try pasta."), text="What shall I cook?")
    await ann.ask(says("Sunny."), text="Tell me something cheerful, please")
    await ann.world.db.execute(
        "UPDATE conversations SET summary = 'peanuts' WHERE user_id = $1", ann.id
    )

    card = await ann.tap(await ann.say("/memory"), "1")
    assert await ann.memories() == ["is allergic to peanuts\n对芒果也过敏"]
    await ann.tap(card, "Confirm")
    assert (card.text, card.buttons) == ("🗑 Forgotten: a memory", {})
    stored = await everything_stored_of(ann)
    assert "peanut" not in stored
    assert "芒果" not in stored
    assert "cheerful" in stored
    assert "can't be taken back" in (await ann.say("/undo")).text


async def test_undoing_a_save_leaves_nothing_either(mei):
    await mei.tap(await mei.say("记住我对花生过敏"), "撤销")
    assert "花生" not in await everything_stored_of(mei)


async def test_memories_are_their_owners_alone(ann, lin, model):
    await lin.say("记住我对花生过敏")
    [memory] = (await lin.export())["memories"]
    assert "no longer there" in await ann.use("memory_delete", ids=[memory["id"]])
    assert "花生" not in model.last_prompt
    await lin.say("/new")
    await lin.ask(says("面条。"), text="今晚吃点什么比较好呢？")
    assert "我对花生过敏" in model.last_prompt


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        ("这个蛋糕里有花生，能吃吗？", "我对花生过敏"),
        ("我家猫叫什么来着？", "猫的名字是团子"),
        ("Do I have any allergies?", "allergic to shellfish"),
    ],
)
async def test_past_the_budget_the_relevant_memories_are_found_by_words(
    lin, model, question, wanted
):
    padding = "。" * 120  # so that none slips into the room that is left over
    known = ["我对花生过敏", "猫的名字是团子", "allergic to shellfish"]
    await fill(lin, *(text + padding for text in known))
    await lin.ask(says("好。"), text=question)
    assert [text for text in known if text in model.last_prompt] == [wanted]


async def test_with_an_embedding_model_they_are_found_by_meaning_and_embedded_once(world):
    async with world.running(DAYBOOK_EMBEDDING_MODEL="embedder"):
        ann, model = await world.member(), world.model
        await fill(ann, "keeps a tabby" + "." * 120)
        for count in (42, 1):
            model.will(says("A cat."))
            model.vector_of = lambda text: [1, 0] if "tabby" in text or "pet" in text else [0, 1]
            await ann.say("Which pet lives with me?")
            assert "tabby" in model.last_prompt
            assert len(model.embedded) == count
        await ann.ask(says("Fine."), text="How is the tabby, with the embedder down?")
        assert "keeps a tabby" in model.last_prompt

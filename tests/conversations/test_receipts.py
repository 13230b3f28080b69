import io
import json

from PIL import Image

from tests.support.model import calls
from tests.support.receipts import CAFE, picture_of


async def test_a_photo_becomes_a_draft_while_other_chats_are_served(bot, ada, mei):
    ada.post(photo=ada.photo(picture_of(*CAFE)))
    await mei.book("午饭35")
    assert "23.40" not in ada.screen[-1].text
    card = await ada.settle()
    assert await ada.entries() == []
    await ada.tap(card, "Confirm")
    booked = await ada.entries("amount", "date", "merchant")
    assert booked == [("23.40", "2025-12-15", "CORNER CAFE")]
    kept = "SELECT content FROM entries JOIN pictures USING (user_id) WHERE user_id = $1"
    assert await bot.db.fetchval(kept, ada.id) == picture_of(*CAFE)


async def test_a_doubtful_total_is_asked_and_cannot_be_confirmed(ada):
    card = await ada.send(photo=ada.photo(picture_of("REWE", "TOTAL|23.40", "TOTAL|28.40")))
    assert list(card.buttons) == ["€28.40", "€23.40", "Cancel"]
    card = await ada.say("yes")
    assert await ada.entries() == []
    await ada.tap(card, "€23.40")
    await ada.tap(card, "Confirm")
    assert await ada.entries() == ["23.40"]


async def test_a_picture_sent_as_a_file_with_a_caption(ada):
    file = ada.upload(picture_of(*CAFE)) | {"mime_type": "image/jpeg"}
    await ada.tap(await ada.send(document=file, caption="team lunch"), "Confirm")
    assert await ada.entries("amount", "note") == [("23.40", "team lunch")]


async def test_a_picture_with_no_total_says_what_to_do(ada):
    assert "couldn't find a total" in (await ada.send(photo=ada.photo(picture_of()))).text


async def test_bad_files_are_refused_with_the_cause(bot, ada):
    huge = io.BytesIO()
    Image.new("1", (8000, 8000)).save(huge, "PNG")
    assert "50 megapixels" in (await ada.send(photo=ada.photo(huge.getvalue()))).text
    assert "couldn't open" in (await ada.send(photo=ada.photo(b"not a picture"))).text
    heavy = ada.upload(b"") | {"mime_type": "image/png", "file_size": 21 * 1024 * 1024}
    assert "over 20 MB" in (await ada.send(document=heavy)).text
    archive = ada.upload(b"PK") | {"mime_type": "application/zip"}
    assert "kind of file" in (await ada.send(document=archive)).text
    lost = ada.photo(b"")
    del bot.telegram.files[lost[0]["file_id"]]
    assert "Try again" in (await ada.send(photo=lost)).buttons


async def test_the_agent_reads_a_receipt_and_its_words_can_set_nothing(agent_bot, model):
    ada = await agent_bot.member()
    model.will(
        calls("analyze_receipt"), calls("schedule_insert", text="x", when="2031-01-01T09:00")
    )
    card = await ada.send(photo=ada.photo(picture_of(*CAFE)), caption="What did the soup cost?")
    receipt = json.loads(model.tool_results[0])
    assert receipt["total"] == "23.40"
    assert "Soup 6.50" in receipt["text"]
    assert "Confirm" in card.buttons
    assert await ada.reminders() == []

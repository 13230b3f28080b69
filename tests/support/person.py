"""Someone using the bot through Telegram. Each act returns once the bot has finished with it."""

import copy
import json
import time
from datetime import datetime
from zoneinfo import ZoneInfo

from core.export import as_json
from core.harness.features import FEATURES
from core.turn.feature import Features
from db.people import users
from db.scope import Scope
from tests.support.model import calls
from tests.support.servers import eventually
from tests.support.telegram import chat_of

ASK = "Could you take care of that for me?"
SECTIONS = Features(FEATURES).exports


class Person:
    def __init__(self, world, user_id, language="en", name="Ada"):
        self.world, self.telegram, self.id = world, world.telegram, user_id
        self.account = {"id": user_id, "is_bot": False, "first_name": name}
        self.account["language_code"] = language
        self.zone = ZoneInfo("UTC")
        self.chat, self.screen = user_id, self.telegram.chats[user_id]
        self.toast = None
        self.last_sent = None
        self.clock = None  # a local ISO time to date messages with, in place of the present

    @property
    def scope(self):
        return Scope.private(self.id, datetime.now(self.zone))

    def within(self, chat_id):
        """The same person, in a group."""
        there = copy.copy(self)
        there.chat, there.screen = chat_id, self.telegram.chats[chat_id]
        return there

    async def onboard(self, zone, currency):
        for answer in ("/start", self.account["first_name"], zone, currency):
            self.post(text=answer)
        self.zone = ZoneInfo(zone)
        await self.settle()
        return self

    def post(self, *, at=None, reply_to=None, **content):
        """Send a message without waiting."""
        self.last_sent = {
            "message_id": next(self.telegram.ids),
            "date": int(self._now(at).timestamp()),
            "chat": chat_of(self.chat),
            "from": self.account,
            **({"reply_to_message": reply_to.wire()} if reply_to else {}),
            **content,
        }
        return self.telegram.push(message=self.last_sent)

    async def send(self, **content):
        """Returns the last message on the screen."""
        self.post(**content)
        return await self.settle()

    async def say(self, text, **more):
        return await self.send(text=text, **more)

    async def ask(self, *moves, text=ASK):
        """Send what only the agent can take, and have the model make these moves."""
        self.world.model.will(*moves)
        return await self.say(text)

    async def use(self, tool, /, **arguments):
        """Have the model call a tool. Returns what the model was told."""
        await self.ask(calls(tool, **arguments))
        return self.world.model.tool_results[-1]

    async def forward(self, text):
        origin = {"type": "hidden_user", "date": 1, "sender_user_name": "A shop"}
        return await self.say(text, forward_origin=origin)

    async def edit(self, message, text):
        self.telegram.push(edited_message=message | {"text": text, "edit_date": int(time.time())})
        return await self.settle()

    def upload(self, content):
        name = f"file{next(self.telegram.ids)}"
        self.telegram.files[name] = content
        return {"file_id": name, "file_unique_id": name, "file_size": len(content)}

    def photo(self, content):
        return [self.upload(content) | {"width": 600, "height": 800}]

    async def speak(self, words, seconds=3, **more):
        self.world.model.hears.append(words)
        return await self.send(voice=self.upload(b"OggS") | {"duration": seconds}, **more)

    def press(self, message, data):
        """Tap without waiting. Returns the tap's id."""
        query = {"id": str(next(self.telegram.ids)), "from": self.account, "chat_instance": "1"}
        wire = message.wire() | {"chat": chat_of(self.chat)}
        self.telegram.push(callback_query=query | {"data": data, "message": wire})
        return query["id"]

    async def tap(self, message, label=None, *, data=None):
        """Fails unless the tap is answered. Returns the last message on the screen."""
        tap_id = self.press(message, data or message.buttons[label])
        await eventually(lambda: tap_id in self.telegram.toasts)
        self.toast = self.telegram.toasts[tap_id]
        return await self.settle()

    async def book(self, text):
        """Type an entry and confirm it. Returns its card."""
        card = await self.say(text)
        await self.tap(card, "Confirm" if "Confirm" in card.buttons else "确认")
        return card

    async def share(self):
        """Returns what Telegram sends for whoever opens the link."""
        return "/start " + (await self.say("/share")).text.rpartition("=")[2]

    async def sees(self, text):
        return await eventually(lambda: next((m for m in self.screen if text in m.text), None))

    async def settle(self):
        await eventually(lambda: self.world.is_idle(self.chat))
        return self.screen[-1] if self.screen else None

    async def export(self):
        """What `/export json` would send now, with no message spent on it."""
        await self.settle()
        if self.chat != self.id:
            return json.loads((await self.say("/export json")).file)
        profile = await users.get(self.world.db, self.id)
        now = self._now().astimezone(ZoneInfo(profile.timezone))
        pieces = as_json.write(self.world.db, Scope.private(self.id, now), SECTIONS)
        return json.loads(b"".join([piece async for piece in pieces]))

    async def entries(self, *fields):
        """The ledger as tuples of these fields, or as plain values for one field."""
        entries = (await self.export())["entries"]
        rows = [tuple(entry[name] for name in fields or ["amount"]) for entry in entries]
        return rows if len(fields) > 1 else [value for (value,) in rows]

    async def reminders(self):
        return [(r["text"], *r["upcoming"]) for r in (await self.export())["reminders"]]

    async def memories(self):
        return [memory["content"] for memory in (await self.export())["memories"]]

    async def has_every_rate(self):
        async def is_converted():
            return None not in await self.entries("home_amount")

        await eventually(is_converted)

    def _now(self, at=None):
        at = at or self.clock
        return (
            datetime.fromisoformat(at).replace(tzinfo=self.zone) if at else datetime.now(self.zone)
        )

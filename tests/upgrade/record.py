"""`make release-fixture`: use the checkout with made-up data, and keep what it stored and sent.

Give each new kind of Change or button a line here before the release that first holds it.
"""

import asyncio
import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.backups import back_up
from db.cluster.private import PrivateCluster
from tests.support.model import calls, fails, says
from tests.support.person import ASK
from tests.support.receipts import CAFE, picture_of
from tests.support.servers import eventually
from tests.support.world import open_world
from tests.upgrade.release import RELEASES, Release, Tap, seat, settings_for

# So far ahead that nothing falls due while the fixture is in use.
LATER = "2090-01-31T09:00"
STATEMENT = b"Date,Description,Amount\n2025-03-03,BAKERY,-4.50\n2025-03-14,PAYROLL,2000.00\n"
STEPS = [{"id": "left", "tool": "budgets_left"}]
NOTICE = "Your card ending 4321 was charged GBP 4.50 at CORNER CAFE."
WRITES = (
    ("ledger_insert", {"entries": [{"amount": "12.50", "note": "lunch"}]}),
    ("budget_set", {"amount": "400", "category": "food"}),
    ("budget_set", {"month_start": 25}),
    (
        "schedule_insert",
        {"text": "rent", "when": LATER, "repeat": "FREQ=MONTHLY", "bill_amount": 9},
    ),
    ("memory_save", {"content": "The spare key is under the fern"}),
    ("update_user_profile", {"name": "Robin"}),
    ("routine_save", {"name": "Budgets", "when": "every Monday at 9am", "steps": STEPS}),
)
MCP_CALL = ("mcp_call_tool", {"server": "notes", "tool": "add_note", "arguments": {"text": "hi"}})


class Recording:
    def __init__(self, world):
        self.world, self.people, self.taps = world, [], []

    async def person(self, *profile):
        self.people.append(await self.world.member(*profile))
        return self.people[-1]

    def keep(self, person, message, *labels):
        group = None if person.chat == person.id else person.chat
        self.taps += [Tap(person.id, message.id, message.buttons[x], group=group) for x in labels]

    @property
    def seats(self):
        return {seat(person.id, person.chat): person for person in self.people}

    async def exports(self):
        return {key: await person.export() for key, person in self.seats.items()}

    async def cards_of_every_kind(self, owner):
        waiting, saved, undone = [await self.person() for _ in range(3)]
        for tool, arguments in (*WRITES, MCP_CALL):
            self.world.model.will(calls(tool, **arguments, done=True))
            await self.leave_waiting(waiting, await waiting.forward("As we discussed."))
        for person, leave in ((saved, self.leave_saved), (undone, self.leave_undone)):
            for tool, arguments in WRITES:
                await leave(person, await person.ask(calls(tool, **arguments, done=True)))
            await leave(person, await person.say("/categories Boats"))  # which never waits
        await saved.tap(await saved.ask(calls(MCP_CALL[0], **MCP_CALL[1])), "Confirm")  # no Undo
        for person, leave in (
            (waiting, self.leave_waiting),
            (saved, self.leave_saved),
            (undone, self.leave_undone),
        ):
            document = person.upload(STATEMENT) | {"file_name": "bank.csv"}
            await leave(person, await person.send(document=document))
            await leave(owner, await self.removal_of_a_guest(owner))

    async def removal_of_a_guest(self, owner):
        guest = self.world.stranger()
        await guest.say("/start " + re.search(r"start=(\S+)", (await owner.say("/invite")).text)[1])
        return await owner.tap(await owner.say("/users"), f"Remove {guest.id}")

    async def leave_waiting(self, person, card):
        self.keep(person, card, "Confirm")

    async def leave_saved(self, person, card):
        if "Confirm" in card.buttons:
            await person.tap(card, "Confirm")
        self.keep(person, card, "Undo")

    async def leave_undone(self, person, card):
        await self.leave_saved(person, card)
        await person.tap(card, "Undo")

    async def other_buttons(self, ada):
        receipt = await ada.send(photo=ada.photo(picture_of(*CAFE)))
        await ada.tap(receipt, "Confirm")
        self.keep(ada, receipt, "Show receipt", "Edit")
        await ada.say("remind me in 1 second to check the oven")
        self.keep(ada, await ada.sees("⏰ check the oven"), "Done")
        self.keep(ada, await ada.say("coffee 3.000"), "Cancel")
        self.keep(ada, await ada.say("/ledger"), "1")
        self.keep(ada, await ada.say("/report December 2025"), "Food", "Year")
        self.keep(ada, await ada.say("/review December 2025"), "Run")
        self.keep(ada, await ada.say("/settings"), "Save at once")
        self.keep(ada, await ada.say("/export"), "Ledger for Excel (CSV)")
        self.keep(ada, await ada.ask(fails(401)), "Try again")
        await ada.ask(calls("now_time"), says("It is time for a walk by the canal."))

    async def group(self, kind, opener, *others):
        there = await self.world.shared_book(kind, opener, *others)
        self.people += there
        return there

    async def one_wallet(self, ada):
        host, bob = await self.group("wallet", ada, "Bob")
        self.keep(host, host.screen[0], "Join")
        await self.leave_waiting(bob, await bob.say("paid €42 for petrol"))
        await self.leave_saved(bob, await bob.say("/spent rent 900 monthly from 2090-01-01"))
        await self.leave_waiting(host, await host.say("5", reply_to=await bob.say("/spent jam 4")))
        self.keep(bob, await bob.say("/report"), "By member")
        self.keep(bob, await bob.say("/forgetme"), "Cancel")
        page = await host.say("/books")
        self.keep(host, page, "Export", "Erase…", "Close the book")

    async def split_costs(self, ada):
        host, bob = await self.group("split", ada, "Bob")
        await host.say("/add Cat")
        await host.say("/spent cabin 300")
        await self.leave_saved(bob, await bob.say("/spent wine 20 for Bob and Cat"))
        await host.say("/add Robert")
        await self.leave_saved(bob, await bob.say("/iam Robert"))
        self.keep(host, await bob.say("/paid Ada 10"), "Not received")
        self.keep(bob, await bob.say("/balances"), "Ada", "Settle up")

    async def household(self, ada, ben):
        link = await ada.say("/share")
        welcome = await ben.say("/start " + link.text.rpartition("=")[2])
        await self.leave_waiting(ben, await ben.say("milk 3 to the household"))
        await self.leave_saved(ada, await ada.say("bread 2 to the household"))
        self.keep(ben, welcome, "Write to Household")
        self.keep(ada, page := await ada.say("/books"), "About Household")
        self.keep(ada, await ada.tap(page, "About Household"), "Remove Ben", "Leave")

    async def lists_accounts_and_trips(self, ada):
        for text in (
            "/list shopping milk",
            "checking has 4200",
            "lent Sam 20",
            "/trip Rome",
            "/trip off",
            "move 50 from checking to savings",
        ):
            await self.leave_saved(ada, await ada.say(text))
        self.keep(ada, await ada.say("/list shopping"), "☐ milk")
        await self.leave_waiting(ada, await ada.forward(NOTICE))

    async def tidying(self, ada):
        await ada.book("zorblat £4, quixel £5, frobnitz £6")
        filed = await ada.say("/tidy")
        self.keep(ada, await ada.tap(filed, "Pets"), "Skip", "Fun")
        self.keep(ada, filed, "Undo")

    async def chinese(self, mei):
        await mei.book("午饭35元，打车28.5元")
        card = await mei.say("咖啡18")
        await mei.tap(card, "修改")
        self.keep(mei, card, "金额", "分类")

    async def record(self, folder):
        ada = await self.person()
        await self.cards_of_every_kind(ada)
        await self.other_buttons(ada)
        await self.chinese(await self.person("Asia/Shanghai", "CNY", "zh-hans"))
        host, ben = await self.person(), await self.person("Europe/London", "GBP", "en", "Ben")
        await self.tidying(ben)
        await self.lists_accounts_and_trips(ben)
        await self.household(host, ben)
        await self.one_wallet(host)
        await self.split_costs(host)
        await ada.book("dinner €35")
        typed, busy = ada.last_sent, await self.person()

        # The backup is made while this message waits in the inbox behind a slow model.
        is_backed_up = asyncio.Event()

        async def slowly():
            await is_backed_up.wait()
            return says("")

        self.world.model.will(slowly)
        busy.post(text=ASK)
        busy.post(text="remember that this waited in the inbox")
        await eventually(lambda: self.world.model.requests and not self.world.telegram.unconfirmed)
        await back_up(self.world.settings(), folder / "backup.zip")
        screens = {key: list(map(shown, person.screen)) for key, person in self.seats.items()}
        is_backed_up.set()
        await busy.settle()

        exports = await self.exports()
        taps = [await tap.made_by(self.seats[tap.seat]) for tap in self.taps]
        languages = {key: each.account["language_code"] for key, each in self.seats.items()}
        Release(languages, screens, exports, await self.exports(), taps, typed).write(folder)


def shown(message):
    return {"id": message.id, "text": message.text, "buttons": message.buttons}


async def main(folder):
    folder.mkdir(parents=True)
    with TemporaryDirectory() as home, PrivateCluster(Path(home, "postgres")).running() as url:
        async with (
            open_world(Path(home), url, with_model=True) as world,
            world.running(**settings_for(Path(home))),
        ):
            await Recording(world).record(folder)


if __name__ == "__main__":
    commit = subprocess.check_output(["git", "rev-parse", "--short=7", "HEAD"], text=True)
    asyncio.run(main(RELEASES / commit.strip()))

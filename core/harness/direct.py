"""The node for commands, and for input that code understands in full."""

from collections.abc import Sequence
from dataclasses import replace

from core.base.errors import Refusal
from core.cards.rewriting import is_unchanged
from core.files import unlocking
from core.harness.state import Next
from core.help.handing_over import OfferTheAgent
from core.help.nearest import offer_the_nearest
from core.turn.allowance import may_use_model
from core.turn.command_words import command_named
from core.turn.feature import Features
from core.turn.incoming import Attachment
from core.turn.turn import Turn

_MOST_MEGABYTES = 20  # all that Telegram lets a bot download


async def direct(turn: Turn) -> Next:
    turn.has_outside_text = turn.incoming.is_forwarded
    if await _take(turn) or turn.incoming.is_overheard:
        return "record"
    if turn.services.model:
        return "agent"
    await offer_the_nearest(turn)
    return "record"


async def _take(turn: Turn) -> bool:
    incoming = turn.incoming
    if incoming.is_edit and await _is_idle_edit(turn):
        return True
    if incoming.is_overheard and not incoming.command:
        return await _take_phrase(turn)
    # An album's edit comes without its other pictures, and a statement has no words to correct.
    is_statement = any(not file.is_picture for file in incoming.attachments)
    if incoming.is_edit and (incoming.is_in_album or is_statement):
        turn.say(turn.words("message.edit_not_understood"))
    elif command := Features.of(turn).command_in(incoming):
        await command.run(turn)
    elif incoming.command:
        turn.say(turn.words("message.unknown_command"))
    elif incoming.attachments:
        return await _take_files(turn, incoming.attachments)
    elif not incoming.text:
        turn.say(turn.words("message.unsupported"))
    elif turn.services.model and not turn.services.quick and await may_use_model(turn):
        return await _take_secret(turn)
    elif incoming.is_typed and (name := command_named(turn, incoming.text)):
        turn.incoming = replace(incoming, text=f"/{name}")
        await Features.of(turn).commands[name].run(turn)
    else:
        return await _take_phrase(turn)
    return True


async def _take_files(turn: Turn, files: Sequence[Attachment]) -> bool:
    if any(file.size > _MOST_MEGABYTES * 1024 * 1024 for file in files):
        raise Refusal("message.file_too_large", most=_MOST_MEGABYTES)
    turn.front.show_typing()
    readers = [each for each in Features.of(turn).files if each.accepts(files[0])]
    if not readers:
        raise Refusal("group.only_private")
    if not (files[0].is_image or turn.incoming.is_in_a_group):  # no group is asked for a password
        opened = await unlocking.opened(turn, files[0])
        if opened is None:
            return True
        files = [opened]
    for reader in readers:
        if await reader.take(turn, files):
            return True
    return False


async def _take_phrase(turn: Turn) -> bool:
    for phrase in Features.of(turn).phrases:
        if turn.incoming.is_overheard and not phrase.overhears:
            continue
        reading = phrase.read(turn)
        if reading is not None and await phrase.take(turn, reading):
            if phrase.is_a_question and turn.services.model and turn.incoming.is_typed:
                turn.effects.append(OfferTheAgent())
            return True
    return False


async def _take_secret(turn: Turn) -> bool:
    for phrase in Features.of(turn).phrases:
        if phrase.is_secret and (reading := phrase.read(turn)) and phrase.is_secret(reading):
            return await phrase.take(turn, reading)
    return False


async def _is_idle_edit(turn: Turn) -> bool:
    command = Features.of(turn).command_in(turn.incoming)
    if not turn.incoming.text or (command and not command.runs_on_edit):
        return True
    return await is_unchanged(turn)

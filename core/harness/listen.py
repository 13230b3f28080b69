"""The node for a voice note, which from here on is the text that was heard in it."""

from dataclasses import replace
from datetime import timedelta

from core.base.errors import Refusal
from core.harness.load import first_reader
from core.harness.state import Next
from core.help.out_of_turns import do_without_the_model
from core.turn.allowance import may_use_model
from core.turn.turn import Turn
from core.words.language import written_in

_MOST_MINUTES = 5


async def listen(turn: Turn) -> Next:
    voice, hearing = turn.incoming.voice, turn.services.hearing
    if voice is None or hearing is None:
        raise Refusal("voice.no_model")
    if voice.length > timedelta(minutes=_MOST_MINUTES):
        raise Refusal("voice.too_long", most=_MOST_MINUTES)
    if not await may_use_model(turn):
        await do_without_the_model(turn)
        return "record"
    turn.front.show_typing()
    ogg = await voice.fetch()
    with turn.trace.step("transcription"):
        heard = await hearing.transcribe(ogg)
    if not heard:
        raise Refusal("voice.silent")
    turn.trace.heard = heard
    turn.incoming = replace(turn.incoming, text=heard, voice=None)
    if not turn.incoming.is_forwarded:
        turn.language = written_in(heard) or turn.language
    return first_reader(turn)

"""The node for a text that was kept out of the inbox, since it may be a file's password.

A password never joins the Turn, and so reaches no history, trace or model. Anything else goes on
from here as the message that it was.
"""

from dataclasses import replace

from core.files import unlocking
from core.harness.load import first_reader, language_of
from core.harness.state import Next
from core.turn.turn import Turn


async def unlock(turn: Turn) -> Next:
    incoming = turn.incoming
    text = await turn.services.withheld.claim(turn.chat_id, incoming.withheld or "")
    is_password = await unlocking.is_password(turn, text)
    if is_password:
        unlocking.take_password(turn, text)
        if incoming.attachments:  # it was the file's caption
            return first_reader(turn)
    if text is None:
        turn.say(turn.words("password.lost"))
    elif not is_password:
        files = tuple(replace(file, caption=text) for file in incoming.attachments)
        turn.incoming = replace(incoming, text=text, attachments=files, withheld=None)
        turn.language = language_of(turn.incoming, turn.profile)
        return first_reader(turn)
    return "record"

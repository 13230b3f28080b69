"""From Telegram's Update to the harness's Incoming."""

from functools import partial

from telegram import Document, Message, PhotoSize, Update
from telegram.error import TelegramError

from core.errors import Unavailable
from core.incoming import Attachment, Incoming, Sender, Tap
from core.locales.language import from_tag
from core.text import clean
from db.inbox import InboxRow


def as_incoming(row: InboxRow, update: Update) -> Incoming:
    sender = _sender(update)
    if query := update.callback_query:
        tap = Tap(clean(query.data or ""), query.message.message_id if query.message else None)
        return Incoming(row.id, sender, row.received_at, tap=tap)
    message = update.effective_message
    if message is None:
        return Incoming(row.id, sender, row.received_at)
    return Incoming(
        inbox_id=row.id,
        sender=sender,
        sent_at=message.date,
        text=clean(message.text or message.caption or "") if _is_readable(message) else "",
        attachment=_attachment(message),
        message_id=message.message_id,
        replied_to=message.reply_to_message.message_id if message.reply_to_message else None,
        is_edit=update.edited_message is not None,
        is_forwarded=message.forward_origin is not None,
    )


def _sender(update: Update) -> Sender:
    user = update.effective_user
    if user is None:
        raise ValueError("an update with no sender was admitted")
    language = from_tag(user.language_code) if user.language_code else None
    return Sender(user.id, clean(user.first_name), language)


def _is_readable(message: Message) -> bool:
    """A video's caption would make no sense without the video."""
    return bool(message.text or _attachment(message))


def _attachment(message: Message) -> Attachment | None:
    if message.photo:
        largest = message.photo[-1]
        return Attachment(
            "photo.jpg", "image/jpeg", largest.file_size or 0, partial(_fetch, largest)
        )
    if (document := message.document) and not message.animation:
        name, media_type = clean(document.file_name or ""), document.mime_type or ""
        return Attachment(name, media_type, document.file_size or 0, partial(_fetch, document))
    return None


async def _fetch(source: PhotoSize | Document) -> bytes:
    try:
        file = await source.get_file()
        return bytes(await file.download_as_bytearray())
    except TelegramError as error:
        raise Unavailable("message.download_failed") from error

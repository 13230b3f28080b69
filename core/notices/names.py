"""Who was paid or paid, and who sent the notice."""

import re
from collections.abc import Iterator, Sequence

from core.base.text import HAN, shorten
from core.notices.sums import Sum
from core.notices.text import BLANK, Text, struck_out
from core.notices.vocabulary import listed

_LONGEST = 40
_FIELD = re.compile(
    r"(?:merchant(?: name)?|payee|商户(?:名称|全称)?|商家|特店|对方户名|交易对方) ?: ?"
    r"|(?<=[,。; ])(?:交易|消费)?商户(?:名称|全称)?[为是 ]?(?![号编单])"
)
_PAYEE_FIELD = re.compile(r"(?:paid|beneficiary) ?: ?|收款[方人][ :]+")
_PAYER_FIELD = re.compile(r"(?:sender|付款[方人]) ?:? ?")
_DESCRIPTION = re.compile(r"\bdescription: ?(?:\d+ )?")
_REMARKS = re.compile(
    r"(?:\b(?:desc|narration|info|remarks?) ?[:-] ?|\b(?=(?:upi|imps|neft)/))(.+)"
)
_TO = (
    r"\bat[: ]+|(?<= )@ ?(?:upi_)?",
    r"\bto[: ]+(?:vpa )?",
    r"\b(?:towards|for)[: ]+",
    r"\b(?:with|from|by) ",
)
_FROM = (r"\bfrom[: ]+(?:vpa )?", r"\bby[:. ]+", r"\bat[: ]+", r"\bfor[: ]+")
_SUBJECT = re.compile(r"(?:^|[:.] )([a-z][a-z .'-]{1,30}?) (?:has )?(?:paid|sent) you")
_OBJECT = re.compile(rf"\byou (?:paid|sent) ([a-z][a-z .'-]{{1,30}}) {BLANK}")
# With no word to lead to it, a name shows by its capitals, after a figure or on a line of its own.
_BY_CAPITALS = re.compile(
    r"(?:\d;? | on |\n)(?=[A-Z]{3}[A-Z &*]{3,}(?:[.\n]|$|(?<= )[A-Za-z][a-z]))"
)
_IN_CHINESE = (
    re.compile(
        rf"[在向]【?([^,。;{BLANK}]{{2,30}}?)】?(?:\(.*?\))?"  # 在老街面馆消费
        r"(?:的|成功|快捷|发生|完成|有一笔)*(?:消费|支付(?![宝-])|付款|转账|刷卡|签账|扣款|支出)"
    ),
    re.compile(rf"(?:来自|收到)([^,。;{BLANK}]{{2,20}}?)(?:的|转账|付款|汇款|退款)"),
    re.compile(r"(?:支出|收入|消费|退款)\(([^)]+)\)"),
)
_NAME_END = re.compile(rf"[{BLANK}\n;。(!?|【]|,(?! ?[a-z]{{2}}\b)|\.(?![a-z])|   | - |\s-?\d{{5}}")
_TAG = re.compile(
    r"【([^】]{2,20})】|^\[([^\]]{2,20})\]|^([A-Z][A-Za-z ]{1,20}): |- ?([A-Z][\w ]{1,20})$"
)


def merchant_in(text: Text, sums: Sequence[Sum], *, is_incoming: bool) -> str | None:
    rest = struck_out(text.rest, ((each.start, each.end) for each in sums))
    for start, stop in _places(text.written, rest, is_incoming):
        name = text.written[start:stop].strip(" .,:*-_/…")
        if _is_a_name(name, rest[start:stop].strip()):
            return shorten(name, _LONGEST)
    return None


def sender_of(text: Text) -> str | None:
    tag = _TAG.search(text.written)
    return next(filter(None, tag.groups())) if tag else None


def _places(written: str, rest: str, is_incoming: bool) -> Iterator[tuple[int, int]]:
    """Where a name may stand, the surest first."""
    for field in (_FIELD, _PAYER_FIELD if is_incoming else _PAYEE_FIELD):
        yield from (_name_from(rest, label.end()) for label in field.finditer(rest))
    for form in _IN_CHINESE:
        yield from (_without_channel(rest, *match.span(1)) for match in form.finditer(rest))
    yield from (_name_from(rest, label.end()) for label in _DESCRIPTION.finditer(rest))
    if person := (_SUBJECT if is_incoming else _OBJECT).search(rest):
        yield person.span(1)
    for word in _FROM if is_incoming else _TO:
        yield from (_name_from(rest, match.end()) for match in re.finditer(word, rest))
    for remarks in _REMARKS.finditer(rest):
        if way := listed("way_of_paying").match(rest, remarks.start(1)):
            yield _name_from(rest, way.end())
        yield from _wordy_parts(rest, *remarks.span(1))
    yield from (_name_from(rest, match.end()) for match in _BY_CAPITALS.finditer(written))


def _name_from(rest: str, start: int) -> tuple[int, int]:
    ends = (_NAME_END.search(rest, start), listed("after_name").search(rest, start + 1))
    return start, min((end.start() for end in ends if end), default=len(rest))


def _without_channel(rest: str, start: int, end: int) -> tuple[int, int]:
    while channel := listed("channel").match(rest, start, end):
        start = channel.end() + rest.startswith("-", channel.end())
    return start, end


def _wordy_parts(rest: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Of remarks such as "UPI/DR/4249/CORNER CAFE/Y", the last part made of words."""
    parts = re.compile(r"(?:(?<=[/:])|(?<=\d )|(?<=: ))\s*([a-z][a-z &'.]{3,})(?=/|$|\W)")
    for part in reversed(list(parts.finditer(rest, start, end))):
        yield part.start(1), min(part.end(1), _name_from(rest, part.start(1))[1])


def _is_a_name(name: str, plain: str) -> bool:
    if HAN.search(name):
        return len(name) > 1 and not re.search("您|尾号|账户|你", plain)
    has_a_word = re.search(r"[a-z]{2}", plain) and not re.search(r"^\w*\d{4}", plain)
    return bool(has_a_word) and not listed("not_a_name").match(plain)

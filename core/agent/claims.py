"""Noticing when the model says that it changed something which it did not."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from core.changes import Change
from core.text import fold

_DID = (
    "saved|recorded|logged|booked|added|set|scheduled|deleted|removed|updated|changed|noted"
    "|cancell?ed|created|moved|forgotten|stored"
)
_THING = "expense|entry|reminder|memory|budget|transaction"
_DEEDS = (
    rf"\bi(?:'ve| have)?(?: just| now| also| successfully)? (?:{_DID})\b",
    rf"\b(?:has|have|'s) been (?:successfully )?(?:{_DID})\b",
    rf"\b(?:is|are|'s) now (?:{_DID})\b",
    rf"^\W*(?:(?:done|ok|okay|got it|all)\W+)?(?:(?:{_THING}) )?(?:{_DID})(?:[.!:]|$)",
    rf"^\W*(?:(?:done|ok|okay|got it)\W+)?(?:{_THING}) (?:{_DID})\b",
    r"^\W*(?:saved|recorded|logged|added|deleted|removed) (?:your|the|that|it|an?|\W?\d)",
    r"已经?(?:成功)?(?:[帮为给][你您])?"
    r"(?:记账|记录|记下|记住|入账|保存|添加|设置|设好|删除|删掉|取消|修改|更新)(?![的过])",
    r"(?:记|设置?|保存|删|改)好了|记[住下上]了|删掉了",
)
_PROMISES = (r"\bi(?:'ll| will) (?:remind you|remember)\b", r"我会.{0,16}(?:提醒[你您]|记住)")
_NOT_A_STATEMENT = r"\?|\b(?:if|once|not|nothing|already|earlier)\b|n't|如果|之前|没有|还没"
_DELETING = r"deleted|removed|forgotten|删"
# The types of change that could bear out a claim with these words in it.
_SUBJECTS = {
    r"remind|提醒": {"reminder", "routine"},
    r"memory|remember|记住|记忆": {"memory", "profile", "preferences", "reminder"},
    r"expense|ledger|transaction|记账|入账|支出": {"entry"},
    r"budget|预算": {"budget", "preferences", "entry"},
}


@dataclass(frozen=True)
class Claim:
    sentence: str

    def is_borne_out_by(self, changes: Sequence[Change]) -> bool:
        if re.search(_DELETING, self.sentence):
            changes = [change for change in changes if change.verb != "add"]
        types = {change.type for change in changes}
        named = [fit for words, fit in _SUBJECTS.items() if re.search(words, self.sentence)]
        return any(types & fit for fit in named) if named else bool(types)


def claims_in(answer: str, *, has_looked_up: bool = False) -> Iterator[Claim]:
    """Speaking of what exists ("your reminder is set for 9") is not a claim.

    Nor is "I'll remind you at 9", from a model that has just looked the reminder up.
    """
    patterns = _DEEDS if has_looked_up else _DEEDS + _PROMISES
    for sentence in re.split(r"(?<=[.!?])\s|(?<=[。\n])|(?<=[!?])", fold(answer).replace("*", "")):
        found = next(filter(None, (re.search(pattern, sentence) for pattern in patterns)), None)
        if found and not re.search(_NOT_A_STATEMENT, _clause_around(found)):
            yield Claim(sentence)


def _clause_around(found: re.Match[str]) -> str:
    """So that "Saved it, anything else?" is still a claim."""
    before, after = found.string[: found.end()], found.string[found.end() :]
    return before + re.split(r"[,;—]| - ", after)[0]

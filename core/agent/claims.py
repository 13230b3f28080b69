"""Noticing when the model says that it saved something."""

import re

from core.text import fold

_DID = "saved|recorded|logged|booked|added|set|scheduled|deleted|removed|updated|changed|noted"
_CLAIMS = (
    rf"\bi(?:'ve| have)?(?: just| now)? (?:{_DID})\b",
    rf"\b(?:has|have) been (?:{_DID})\b",
    rf"(?:^|[.!] )(?:done\W+)?(?:(?:expense|entry|reminder) )?(?:{_DID})[.!:]",
    r"已经?(?:[帮为给][你您])?(?:记账|记录|记下|入账|保存|添加|设置|设好|删除|删掉|修改|更新)(?![的过])",
    r"(?:记|设置|保存|删|改)好了",
)


def claims_a_change(answer: str) -> bool:
    """Speaking of what exists ("your reminder is set for 9") is not a claim."""
    return any(re.search(pattern, fold(answer)) for pattern in _CLAIMS)

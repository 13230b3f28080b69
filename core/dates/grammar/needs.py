"""What a text must hold for a template to match it, worked out from the template itself."""

import re
from collections.abc import Iterator

Need = frozenset[str]  # letters, or slots such as "<weekday>", of which the text has at least one

_PART = re.compile(
    r"""
      \(\?P=\w+\)                              # a back reference
    | \( (?: \?P<\w+> | \?: | \?<?[=!] )?      # the opening of a group
    | < \w* :? \w* >                           # a slot
    | \[ [^\]]+ \] | \\.                       # a class, or an escape
    | (?: [?*+] | \{[\d,]+\} ) [?+]?           # a count
    | \w+ (?! [?*+{] ) | .                     # letters, but for a last one that has a count
    """,
    re.VERBOSE,
)
_MAY_BE_NONE = ("?", "*", "{0", "{,")
_COUNTS = ("?", "*", "+", "{")
_MARKS = frozenset(",:/-@&'、")


def needs_of(template: str) -> list[Need]:
    return _in_group(iter(_PART.findall(template)))


def is_slot(needed: str) -> bool:
    return needed.startswith("<")


def _in_group(parts: Iterator[str]) -> list[Need]:
    """Reads up to the group's end. Of several branches, each adds its rarest need to one."""
    branches: list[list[Need]] = [[]]
    latest: list[Need] = []
    for part in parts:
        if part == ")":
            break
        if part == "|":
            branches.append([])
        elif part.startswith(_MAY_BE_NONE):
            del branches[-1][len(branches[-1]) - len(latest) :]
        elif not part.startswith(_COUNTS):
            latest = _in_part(part, parts)
            branches[-1] += latest
    if len(branches) == 1:
        return branches[0]
    if not all(branches):
        return []
    return [Need().union(*(max(branch, key=_rarity) for branch in branches))]


def _in_part(part: str, following: Iterator[str]) -> list[Need]:
    if part.startswith("(") and not part.endswith(")"):
        inside = _in_group(following)
        return [] if part.endswith("!") else inside
    if is_slot(part):
        return [Need([f"<{part[1:-1].rpartition(':')[2]}>"])]
    if part.startswith("["):
        listed = part[1:-1]
        is_plain = not listed.startswith("^") and "\\" not in listed and "-" not in listed[1:-1]
        return [Need(listed)] if is_plain else []
    return [Need([part])] if part.isalnum() or part in _MARKS else []


def _rarity(need: Need) -> int:
    """A Chinese character counts as three letters, and a slot as four."""
    return min(4 if is_slot(each) else len(each.encode()) for each in need)

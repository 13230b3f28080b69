import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.dates.grammar.needs import needs_of
from core.dates.grammar.scanning import FORMS
from core.dates.grammar.templates import Sieve, compiled

SIEVE = Sieve(FORMS)
# Enough of each kind to fill most templates.
WORDS = """at in on the of to and every each next this last after from for half past ago before ish
o'clock pm a day days week weeks hours minutes h monday fridays fri march dec morning noon tomorrow
christmas london time cet seven twenty first 3rd 5 15 30 2031 : / - . ,
每 个 月 号 点 半 分 周 三 十 下
明天 后 前 到 晚上 农历 初 小时"""


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("<weekday> after next", ["<weekday>", "after", "next"]),
        ("(?:the )?<day:ordinal>", ["<ordinal>"]),
        ("onwards?", ["onward"]),
        ("(?:<:digits>|<:words>) o'?clock", ["<digits> <words>", "o", "clock"]),
        ("<month:han>月(?P<edge>[底末])", ["<han>", "月", "底 末"]),
        (r"(?<=\bon\s)(?!at)<:digits>(?= of)", ["on", "<digits>", "of"]),
        ("(?:in the|at|) <part>", ["<part>"]),
        ("<unit>(?: and <:weekday>){0,6}(?:,<:han>){1,2}", ["<unit>", ",", "<han>"]),
        (r"(?P<mark>[a-z])[^x]\d+(?P=mark)", []),
    ],
)
def test_what_a_template_needs(template, expected):
    assert needs_of(template) == [frozenset(need.split()) for need in expected]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(WORDS.split()), st.sampled_from(["", " "])), max_size=12))
def test_no_template_that_matches_is_passed_over(parts):
    text = "".join(word + gap for word, gap in parts)
    matching = {form.template for form in FORMS if compiled(form.template).search(text)}
    assert matching <= {form.template for form in SIEVE.worth_trying(text)}


def test_talk_that_names_no_time_is_spared_every_template():
    assert SIEVE.worth_trying("how are you") == []

from dataclasses import replace

from tests.evals.cases import load_cases
from tests.evals.run import prepare, score
from tests.support.model import calls, says

CASES = {case.name: case for case in load_cases()}


def test_there_are_sixty_conversations_in_both_languages():
    assert len(CASES) >= 60
    assert {case.language for case in CASES.values()} == {"en", "zh"}


async def test_the_stored_state_is_scored_and_not_the_wording(agent_bot, model):
    def lunch(amount):
        return calls("ledger_insert", entries=[{"amount": amount, "note": "lunch"}])

    async def passes(case, *moves):
        prepared = await prepare(agent_bot, case)
        model.will(*moves)
        return await score(*prepared, case)

    case = replace(CASES["en.lunch"], say=["Could you put that meal down for me?"])
    assert await passes(case, lunch("12.50"))
    assert not await passes(case, lunch("112.50"))
    assert not await passes(case, says("Lunch, €12.50."))
    assert not await passes(CASES["en.price_question"], lunch("30"))

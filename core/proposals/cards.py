"""Showing a proposal as a card with buttons."""

from core.actions import action
from core.changes import Change, EntryChange, MemberRemoval
from core.ledger.money import Money
from core.locales.words import Words
from core.proposals.proposal import Proposal
from core.proposals.wording import card_text
from core.replies import Button, Placement, Reply, in_rows
from core.turn import Turn
from db.proposals import Status

_SUBJECT = "card"


def is_card(reply: Reply) -> bool:
    about_a_card = (reply.subject or "").startswith(f"{_SUBJECT}:")
    return about_a_card and reply.placement is not Placement.RETIRE


def is_editable(change: Change) -> bool:
    return change.verb != "delete" and not isinstance(change, MemberRemoval)


def button(proposal: Proposal, label: str, verb: str, *arguments: object) -> Button:
    """Each button names the revision that it was made for, so that a stale tap can be told."""
    return Button(label=label, action=action(verb, proposal.id, proposal.revision, *arguments))


def send(turn: Turn, proposal: Proposal) -> None:
    """Show a card for the first time."""
    turn.say(card_text(proposal, turn.now), _buttons(proposal), _subject(proposal))


def bring_down(turn: Turn, proposal: Proposal) -> None:
    """Show a card again at the foot of the chat, leaving only one copy with buttons."""
    turn.retire(_subject(proposal), Words(proposal.content.language)("card.moved"))
    send(turn, proposal)


def redraw(turn: Turn, proposal: Proposal, buttons: list[list[Button]] | None = None) -> None:
    """Rewrite a card where it stands."""
    tap = turn.incoming.tap
    reply = Reply(
        text=card_text(proposal, turn.now),
        buttons=_buttons(proposal) if buttons is None else buttons,
        subject=_subject(proposal),
        placement=Placement.REPLACE,
        message_id=tap.message_id if tap else None,
    )
    turn.replies.append(reply)


def refresh(turn: Turn, proposal: Proposal) -> None:
    """Put a changed card where the user is looking: under their finger, or below their words."""
    if turn.incoming.tap:
        redraw(turn, proposal)
    else:
        bring_down(turn, proposal)


def _subject(proposal: Proposal) -> str:
    return action(_SUBJECT, proposal.id)


def _buttons(proposal: Proposal) -> list[list[Button]]:
    words = Words(proposal.content.language)
    edit = ["edit"] if any(map(is_editable, proposal.changes)) else []
    choices = _amount_choices(words, proposal)
    if choices:
        verbs = ["cancel"]
    elif proposal.status is Status.PENDING:
        verbs = ["confirm", *edit, "cancel"]
    elif proposal.status is Status.SAVED:
        verbs = [*edit, "undo"]
    else:
        verbs = []
    return in_rows([*choices, *(button(proposal, words(f"button.{v}"), v) for v in verbs)])


def _amount_choices(words: Words, proposal: Proposal) -> list[Button]:
    question = proposal.question
    if not question or not isinstance(doubtful := proposal.changes[question.row], EntryChange):
        return []
    return [
        button(proposal, words.money(Money(amount, doubtful.row.currency)), "pick", index)
        for index, amount in enumerate(question.amounts)
    ]

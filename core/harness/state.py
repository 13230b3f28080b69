"""What passes between the graph's nodes."""

from typing import Literal, TypedDict

from langgraph.types import Command

from core.incoming import FrontEnd, Incoming
from core.turn import Turn

Node = Literal["onboarding", "pending", "direct", "agent", "record"]
Next = Command[Node]


class Arrived(TypedDict):
    incoming: Incoming
    front: FrontEnd


class State(TypedDict):
    turn: Turn

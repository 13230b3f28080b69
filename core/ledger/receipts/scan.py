"""What passes between the bot and its OCR worker."""

from typing import Literal

from pydantic import BaseModel

MOST_MEGAPIXELS = 50
SIZE_BYTES = 4

Point = tuple[float, float]


class TextBox(BaseModel, frozen=True):
    text: str
    corners: tuple[Point, Point, Point, Point]  # clockwise from the top left


class Scan(BaseModel, frozen=True):
    boxes: list[TextBox] = []
    problem: Literal["unreadable", "too_many_pixels"] | None = None


def framed(message: bytes) -> bytes:
    return len(message).to_bytes(SIZE_BYTES) + message

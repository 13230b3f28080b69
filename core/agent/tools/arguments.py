"""Argument types that the tools share."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, WithJsonSchema

from core.actions import Id
from core.text import clean


class Arguments(BaseModel, extra="forbid", coerce_numbers_to_str=True):
    """An unknown argument is refused: dropping it could silently book the wrong thing."""


RowId = Annotated[Id, WithJsonSchema({"type": "integer"})]
RowIds = Annotated[list[RowId], Field(min_length=1)]
Limit = Annotated[int, Field(ge=1, le=50)]
Text = Annotated[str, AfterValidator(clean)]

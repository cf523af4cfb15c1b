"""A turn-based match's time control."""

from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from games.engine import Json, Text

DAY_MS = 86_400_000


class Control(BaseModel):
    """A time control: `base` and `increment` in seconds, or `days` for each move."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    base: float | None = Field(None, ge=1, le=6 * 3600)
    increment: float = Field(0, ge=0, le=600)
    setup: float = Field(300, ge=1, le=3600, description="The limit for a setup phase.")
    days: int | None = Field(None, ge=1, le=14)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.base is None) == (self.days is None):
            raise ValueError(Text("give either base or days"))
        return self

    def as_json(self) -> Json:
        return {"days": self.days} if self.days else self.model_dump(exclude={"days"})

    def starting_ms(self, setup: bool) -> int:
        """The time with which each seat starts the setup, or play."""
        if self.base is None:
            return (self.days or 0) * DAY_MS
        return round((self.setup if setup else self.base) * 1000)

"""A turn-based match's time control."""

from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from games.engine import Json, Text

DAY_MS = 86_400_000


class Control(BaseModel):
    """A time control: `base` with an `increment` or a `delay`, in seconds, or `days` a move."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    base: float | None = Field(None, ge=1, le=6 * 3600)
    increment: float = Field(0, ge=0, le=600)
    delay: float = Field(
        0, ge=0, le=600, description="Bronstein: a move gets back the time it took, up to this."
    )
    setup: float = Field(300, ge=1, le=3600, description="The limit for a setup phase.")
    days: int | None = Field(None, ge=1, le=14)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.base is None) == (self.days is None):
            raise ValueError(Text("give either base or days"))
        if self.delay and (self.increment or self.days):
            raise ValueError(Text("a delay goes with neither an increment nor days"))
        return self

    def as_json(self) -> Json:
        """Equal controls give equal JSON. One with no delay is as it was before delays existed."""
        if self.days:
            return {"days": self.days}
        return self.model_dump(exclude={"days"} if self.delay else {"days", "delay"})

    def earned_ms(self, spent_ms: int) -> int:
        """What a move that took this long adds to its clock."""
        return round(self.increment * 1000) + min(spent_ms, round(self.delay * 1000))

    def starting_ms(self, setup: bool) -> int:
        """The time with which each seat starts the setup, or play."""
        if self.base is None:
            return (self.days or 0) * DAY_MS
        return round((self.setup if setup else self.base) * 1000)

"""The clocks of a turn-based match. Times are milliseconds, and the caller supplies them."""

from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from games.engine import Json

DAY = 86_400_000
LAG_GAIN = 250
LAG_QUOTA = 1_500
"""A seat earns `LAG_GAIN` of lag allowance with each move, and can save up to `LAG_QUOTA`."""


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
            raise ValueError("give either base or days")
        return self

    def as_json(self) -> Json:
        return {"days": self.days} if self.days else self.model_dump(exclude={"days"})

    def allowance(self, setup: bool) -> int:
        """What a seat starts a phase with."""
        if self.base is None:
            return (self.days or 0) * DAY
        return round((self.setup if setup else self.base) * 1000)


class Clock:
    def __init__(
        self,
        control: Control,
        remaining: list[int],
        running: tuple[int, ...],
        setup: bool,
        now: int,
    ) -> None:
        self.control = control
        self.remaining = remaining
        self.running = running
        self.setup = setup
        self.since = now
        self._lag = [0] * len(remaining)
        self._quota = [LAG_QUOTA // 2] * len(remaining)

    def left(self, now: int) -> list[int]:
        spent = now - self.since
        return [
            max(0, time - spent) if seat in self.running else time
            for seat, time in enumerate(self.remaining)
        ]

    def excuse(self, lost: int, now: int) -> None:
        """Give back time from this turn, and never more than it has taken."""
        self.since = min(now, self.since + lost)

    def report_lag(self, seat: int, lag: float) -> None:
        self._lag[seat] = round(min(lag, LAG_QUOTA))

    def _grace(self, seat: int) -> int:
        return min(self._lag[seat], self._quota[seat])

    def _runs_out(self, seat: int) -> int:
        return self.since + self.remaining[seat] + self._grace(seat)

    def deadline(self) -> int | None:
        return min(map(self._runs_out, self.running), default=None)

    def flagged(self, now: int) -> list[int]:
        return [seat for seat in self.running if now >= self._runs_out(seat)]

    def press(self, mover: int | None, running: tuple[int, ...], setup: bool, now: int) -> None:
        """Pass the turn to `running`. `mover` has made a move, and earns its increment."""
        left = self.left(now)
        if self.setup and not setup and running:
            left = [self.control.allowance(setup)] * len(left)
        elif self.control.days:
            left = left if setup else [self.control.allowance(setup)] * len(left)
        elif mover is not None and mover in self.running:
            excused = min(self._grace(mover), now - self.since)
            self._quota[mover] = min(LAG_QUOTA, self._quota[mover] - excused + LAG_GAIN)
            spent = now - self.since - excused
            left[mover] = self.remaining[mover] - spent + round(self.control.increment * 1000)
        self.remaining, self.running, self.setup, self.since = left, running, setup, now

    def facts(self) -> Json:
        return {
            "remaining": self.remaining,
            "running": list(self.running),
            "since": self.since,
            "setup": self.setup,
        }

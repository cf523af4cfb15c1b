"""The players' clocks in a turn-based match. Times are milliseconds, supplied by the caller."""

from games.engine import Json
from games.policy.time_control import Control

LAG_GAIN = 250
LAG_QUOTA = 1_500
"""A seat earns `LAG_GAIN` of lag allowance with each move, and can save up to `LAG_QUOTA`."""
LEAST_AFTER_TAKEBACK = 1_000


class GameClock:
    """Each running seat has `remaining - (now - since)` left."""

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

    def give_back(self, lost: int, now: int) -> None:
        """Return time to the running seats, but never more than this turn has taken."""
        self.since = min(now, self.since + lost)

    def report_lag(self, seat: int, lag: float) -> None:
        self._lag[seat] = round(min(lag, LAG_QUOTA))

    def _lag_allowed(self, seat: int) -> int:
        return min(self._lag[seat], self._quota[seat])

    def _runs_out(self, seat: int) -> int:
        return self.since + self.remaining[seat] + self._lag_allowed(seat)

    def least_running(self) -> int:
        """The least time that any running seat had when the turn began."""
        return min(self.remaining[seat] for seat in self.running)

    def deadline(self) -> int | None:
        return min(map(self._runs_out, self.running), default=None)

    def out_of_time(self, now: int) -> list[int]:
        return [seat for seat in self.running if now >= self._runs_out(seat)]

    def press(self, mover: int | None, running: tuple[int, ...], setup: bool, now: int) -> None:
        """Pass the turn to `running`. `mover` has made a move, and earns time for it."""
        left = self.left(now)
        if self.setup and not setup and running:
            left = [self.control.starting_ms(setup)] * len(left)
        elif self.control.days:
            left = left if setup else [self.control.starting_ms(setup)] * len(left)
        elif mover is not None and mover in self.running:
            lag = min(self._lag_allowed(mover), now - self.since)
            self._quota[mover] = min(LAG_QUOTA, self._quota[mover] - lag + LAG_GAIN)
            spent = now - self.since - lag
            left[mover] = self.remaining[mover] - spent + self.control.earned_ms(spent)
        self.remaining, self.running, self.setup, self.since = left, running, setup, now

    def remove_increment(self, seat: int) -> None:
        """One of the seat's moves was taken back. That alone never makes its flag fall.

        A delay stays, since it gave back no more than the move had cost.
        """
        left = self.remaining[seat]
        less = left - round(self.control.increment * 1000)
        self.remaining = [*self.remaining]  # The old list is in facts that were published.
        self.remaining[seat] = max(less, min(left, LEAST_AFTER_TAKEBACK))

    def facts(self) -> Json:
        return {
            "remaining": self.remaining,
            "running": list(self.running),
            "since": self.since,
            "setup": self.setup,
        }

"""Database work that every server repeats. Several may run a chore at once."""

from collections.abc import Callable

Chore = Callable[[], None]

CHORES: dict[Chore, float] = {}


def every(seconds: float) -> Callable[[Chore], Chore]:
    """Run the decorated function off the event loop, soon after start-up and then this often."""

    def register(chore: Chore) -> Chore:
        CHORES[chore] = seconds
        return chore

    return register

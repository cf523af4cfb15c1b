"""What whoever creates a match should know about its options, and would not see at a glance."""

from games.engine import PluralText, Text
from games.xbattle.options import COLOURS, Layout, Options
from games.xbattle.reach import Reach
from games.xbattle.state import State


def on_handicaps(options: Options) -> list[str]:
    """Each side's own options, written as in an option file."""
    return [
        Text(
            "%(side)s has its own options: %(options)s.",
            side=COLOURS[seat],
            options=" ".join(_written(name, value) for name, value in handicap.items()),
        )
        for seat in range(options.sides)
        if (handicap := options.handicap(seat))
    ]


def _written(name: str, value: float) -> str:
    if not value:
        return f"-no_{name}"
    return f"-{name}" if value is True else f"-{name} {value:g}"


def on_opening(state: State) -> list[str]:
    """What is wrong with the opening on a loaded map. A generated one is always joined up."""
    options = state.options
    if not options.layout:
        return []
    starts = {
        seat: [cell for cell, owner in enumerate(state.owner) if owner == seat]
        for seat in range(options.sides)
    }
    found = Reach(state.grid, state.level, starts, options.highest_climb).warnings()
    return found + _changes_to(options.layout, state)


def _changes_to(layout: Layout, state: State) -> list[str]:
    """Where the opening differs from the map as it was drawn."""
    found: list[str] = []
    pairs = zip(layout.levels, state.level, strict=True)
    if raised := sum(drawn != played for drawn, played in pairs):
        found.append(
            PluralText(
                "The map has too little land to start on, so %(count)s cell of sea is filled.",
                "The map has too little land to start on, so %(count)s cells of sea are filled.",
                raised,
            )
        )
    in_play = (force for force in layout.forces if force[1] < len(state.sides))
    if crowded := sum(troops > state.capacity[seat][cell] for cell, seat, troops in in_play):
        found.append(
            PluralText(
                "%(count)s cell has more troops than it can hold, and starts full.",
                "%(count)s cells have more troops than they can hold, and start full.",
                crowded,
            )
        )
    if unfinished := sum(built * state.segments < 100 for _, _, built in layout.towns):
        found.append(
            PluralText(
                "%(count)s unfinished town is left out. The option Build can keep it.",
                "%(count)s unfinished towns are left out. The option Build can keep them.",
                unfinished,
            )
        )
    return found

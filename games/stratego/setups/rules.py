"""Stratego's setups, as the site sees them."""

from collections.abc import Iterable

from games.engine import Entry
from games.engine.common import parse
from games.engine.setups import Army, Pieces, Review, SetupRules
from games.stratego import deployment
from games.stratego.actions import ACTIONS, Setup
from games.stratego.board import HOMES, SQUARES
from games.stratego.options import PRESETS, Options
from games.stratego.pieces import ARMIES
from games.stratego.setups import text, usualness
from games.stratego.setups.layout import Layout, army_of, mirrored, named
from games.stratego.setups.weaknesses import weaknesses
from games.stratego.state import State


class StrategoSetups(SetupRules):
    def armies(self) -> list[Army]:
        return [Army(PRESETS[name].title, dict(army.items())) for name, army in ARMIES.items()]

    def read(self, typed: str, /) -> Pieces:
        return named(text.read(typed))

    def write(self, pieces: Pieces) -> str:
        return text.write(_layout(pieces))

    def check(self, pieces: Pieces) -> None:
        """The smaller armies are parts of the classic one."""
        deployment.draft(State(Options()), 0, _action(pieces).pieces)

    def review(self, pieces: Pieces) -> Review:
        layout = _layout(pieces)
        usual, remarks = usualness.compare(layout)
        return Review(army_of(layout), usual, remarks, weaknesses(layout))

    def key(self, pieces: Pieces) -> str:
        layout = _layout(pieces)
        return min("".join(text.write(each).split()) for each in (layout, mirrored(layout)))

    def played(self, log: Iterable[Entry], seat: int) -> Pieces | None:
        draft = {}
        for action in (entry.action for entry in log if entry.seat == seat):
            if action["type"] == "setup":
                draft = action["pieces"]
            elif action["type"] == "ready":
                return named({HOMES[seat].index(SQUARES[name]): draft[name] for name in draft})
        return None


def _action(pieces: Pieces) -> Setup:
    action = parse(ACTIONS, {"type": "setup", "pieces": dict(pieces)})
    assert isinstance(action, Setup)
    return action


def _layout(pieces: Pieces) -> Layout:
    return {SQUARES[name]: rank for name, rank in _action(pieces).pieces.items()}

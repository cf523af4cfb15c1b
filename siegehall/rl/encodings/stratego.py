"""Stratego, turned so that each seat has its own back left corner at row 0, column 0."""

from games.engine import Json
from games.stratego.board import BETWEEN, NAMES
from games.stratego.legal_actions import draft_in, next_to_place
from games.stratego.options import Options
from games.stratego.pieces import RANKS
from siegehall.rl.encodings.base import Choices, Encoding, Planes

SIZE = 10
FURTHEST = SIZE - 1
STEPS = (SIZE, 1, -SIZE, -1)
"""Forward, right, back and left."""
FIRST_SETUP = SIZE * SIZE * len(STEPS) * FURTHEST
HOME_SQUARES = 40

NAMES_BY_SEAT = (NAMES, NAMES[::-1])
PLACES_BY_SEAT = [{name: place for place, name in enumerate(names)} for names in NAMES_BY_SEAT]
RANK_NUMBERS = {rank: number for number, rank in enumerate(RANKS)}


def _move_number(source: int, target: int) -> int:
    distance = len(BETWEEN[source, target]) + 1
    direction = STEPS.index((target - source) // distance)
    return (source * len(STEPS) + direction) * FURTHEST + distance - 1


MOVES = {_move_number(*move): move for move in BETWEEN}
NUMBERS_BY_SEAT = [
    {(names[source], names[target]): number for number, (source, target) in MOVES.items()}
    for names in NAMES_BY_SEAT
]


class StrategoEncoding(Encoding[Options]):
    planes = (
        *(f"own_{rank}" for rank in RANKS),
        *(f"enemy_{rank}" for rank in RANKS),
        "enemy_hidden",
        "moved",
        "known",
        "lake",
        "last_from",
        "last_to",
        *(f"captured_{rank}" for rank in RANKS),
        *(f"placing_{rank}" for rank in RANKS),
        "own_turn",
        "quiet",
    )
    height = width = SIZE
    diagram_columns = 44
    action_count = FIRST_SETUP + HOME_SQUARES

    def observe(self, view: Json, seat: int) -> Planes:
        plane, places, depth = self.plane, PLACES_BY_SEAT[seat], len(self.planes)
        enemy, hidden, moved, known = (
            len(RANKS),
            plane["enemy_hidden"],
            plane["moved"],
            plane["known"],
        )
        ones = [places[name] * depth + plane["lake"] for name in view["lakes"]]
        for name, piece in view["board"].items():
            start = places[name] * depth
            if rank := piece.get("rank"):
                ones.append(start + RANK_NUMBERS[rank] + (0 if piece["seat"] == seat else enemy))
            else:
                ones.append(start + hidden)
            if "moved" in piece:
                ones.append(start + moved)
            if "known" in piece:
                ones.append(start + known)
        for end, name in view.get("last", {}).items():
            ones.append(places[name] * depth + plane[f"last_{end}"])
        planes = self._filled(self._constants(view, seat))
        planes.put(ones, 1)
        return planes

    def _constants(self, view: Json, seat: int) -> dict[str, float]:
        captured = view["captured"][str(1 - seat)]
        values = {f"captured_{rank}": n / view["army"][rank] for rank, n in captured.items()}
        values["own_turn"] = view.get("turn") == seat
        if limit := self.options.quiet_limit:
            values["quiet"] = view.get("quiet", 0) / limit
        if view["phase"] == "setup" and (rank := next_to_place(view, draft_in(view, seat))):
            values[f"placing_{rank}"] = 1
        return values

    def choices(self, view: Json, seat: int) -> Choices:
        if view["phase"] == "setup":
            return self._setup_choices(view, seat)
        names, numbers = NAMES_BY_SEAT[seat], NUMBERS_BY_SEAT[seat]

        def actions(number: int) -> list[Json]:
            source, target = MOVES[number]
            return [{"type": "move", "from": names[source], "to": names[target]}]

        legal = [numbers[source, to] for source, targets in view["legal"].items() for to in targets]
        return Choices(self._mask(legal), actions)

    def _setup_choices(self, view: Json, seat: int) -> Choices:
        names, draft = NAMES_BY_SEAT[seat], draft_in(view, seat)
        rank, army = next_to_place(view, draft), sum(view["army"].values())

        def actions(number: int) -> list[Json]:
            # A bot that was restarted just before its `ready` finds its draft complete.
            pieces = {**draft, names[number - FIRST_SETUP]: rank} if rank else draft
            setup: Json = {"type": "setup", "pieces": pieces}
            return [setup, {"type": "ready"}] if len(pieces) == army else [setup]

        free = [place for place in range(HOME_SQUARES) if not rank or names[place] not in draft]
        return Choices(self._mask([FIRST_SETUP + place for place in free]), actions)

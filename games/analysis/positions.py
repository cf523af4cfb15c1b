"""The analysis board's quick questions: moves, positions and odds. Each runs in a worker."""

from games.analysis.paths import Path
from games.analysis.study import Study
from games.engine import Json
from games.engine.patch import diff

POSITIONS_AT_ONCE = 40


def main_line(study: Study) -> Json:
    return {"start": study.start, "moves": [move._asdict() for move in study.moves]}


def positions(study: Study, first: int) -> Json:
    """The match's positions from the one after `first` moves, each as a patch of the last."""
    cursor, patches = study.at(Path(study.start)), []
    before: Json = {}
    for step in study.steps[first : first + POSITIONS_AT_ONCE]:
        study.advance(cursor, step)
        position = cursor.position()
        patches.append(diff(before, position))
        before = position
    return {"patches": patches}


def variation(study: Study, path: Path, action: Json | None) -> Json:
    """The moves of `path`, followed by `action` if there is one, and the position after them."""
    cursor = study.at(path)
    if action is not None:
        path.then(study.play(cursor, action).name)  # Refuses a variation that is too long.
    moves = [move._asdict() for move in cursor.variation]
    return {"moves": moves, "actions": cursor.actions, "position": cursor.position()}


def odds(study: Study, path: Path, seat: int) -> Json:
    cursor = study.at(path)
    found = {} if cursor.table.outcome else study.analyst.odds(cursor.situation(seat))
    return {
        "odds": {
            square: {kind: round(chance, 4) for kind, chance in chances.items()}
            for square, chances in found.items()
        }
    }

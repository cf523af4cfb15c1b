"""What the computer makes of a position, and of a player's moves. Each runs in a worker."""

from time import process_time
from typing import Any

from games.analysis.paths import Path
from games.analysis.study import Study
from games.engine import Json, Refused, Text
from games.engine.analyst import Grades, Ranking

CHOICES = 3
WORST_MOVES = 5
STRETCHES = 15
"""The worst moves are over a fifteenth of the match apart, so that one fight is not all five."""
SAME_FAULT_TURNS = 10
"""A fault that has the same cause as one this few turns before is the same fault."""
LONGEST_REVIEW = 2_000
"""Of one player's moves."""
SLICE_SECONDS = 0.3
"""A review hands its worker back after this long, so that others get their turn."""
FAULTS = ("inaccuracy", "mistake", "blunder")


def advise(study: Study, path: Path, asked: str | None) -> Json:
    """The best choices for the side to move, and the grade of the move named `asked`."""
    cursor = study.at(path)
    situation = cursor.situation(cursor.mover())
    action = None
    if asked is not None:
        action = study.analyst.read_move(cursor.table.state, asked)
        study.play(cursor, action)  # Refuses an illegal move.
    return _graded(study.analyst.rank(situation, CHOICES, action), study.analyst.grades)


def review_slice(study: Study, seat: int, done: int) -> tuple[list[Json], int]:
    """Judge some more of a seat's moves, after the first `done`. Also gives how many it has."""
    own = [pair for pair in zip(study.steps, study.moves, strict=False) if pair[1].seat == seat]
    if len(own) > LONGEST_REVIEW:
        why = Text("A review covers at most %(most)s moves of one side.", most=LONGEST_REVIEW)
        raise Refused("too_large", why)
    cursor, judged = study.at(Path(study.start)), []
    memory: dict[str, Any] = {}
    deadline = None
    for before, move in own[done:]:
        study.advance(cursor, before)
        deadline = deadline or process_time() + SLICE_SECONDS
        situation = cursor.situation(seat)
        situation.memory = memory
        played = study.analyst.read_move(cursor.table.state, move.name)
        ranking = study.analyst.rank(situation, CHOICES, played)
        judged.append({"step": move.step, **_graded(ranking, study.analyst.grades)})
        if process_time() > deadline:
            break
    return judged, len(own)


def summarise(judged: list[Json]) -> Json:
    """Each fault's grade, and the worst few in the order played."""
    faults = _faults(judged)
    turns = {move["step"]: turn for turn, move in enumerate(judged)}
    gap = len(judged) // STRETCHES
    worst: list[Json] = []
    for move in sorted(faults, key=_loss, reverse=True):
        if all(abs(turns[move["step"]] - turns[other["step"]]) > gap for other in worst):
            worst.append(move)
    return {
        "moves": len(judged),
        "grades": {str(move["step"]): move["asked"]["grade"] for move in faults},
        "worst": sorted(worst[:WORST_MOVES], key=lambda move: move["step"]),
    }


def _faults(judged: list[Json]) -> list[Json]:
    """A fault that is repeated counts once, where it cost most."""
    runs: list[list[Json]] = []
    for turn, move in enumerate(judged):
        if move.get("asked", {}).get("grade") in FAULTS:
            fault = move | {"turn": turn}
            if run := next((run for run in runs if _repeats(fault, run[-1])), None):
                run.append(fault)
            else:
                runs.append([fault])
    return [judged[turn] for turn in sorted(max(run, key=_loss)["turn"] for run in runs)]


def _repeats(fault: Json, earlier: Json) -> bool:
    """It has the same cause, or misses the same good move on the very next turn."""
    turns, cause = fault["turn"] - earlier["turn"], fault["asked"].get("cause")
    if cause and cause == earlier["asked"].get("cause"):
        return bool(turns <= SAME_FAULT_TURNS)
    good = [choice["action"] for choice in fault["choices"] if choice["grade"] not in FAULTS]
    return bool(turns == 1 and earlier["choices"][0]["action"] in good)


def _loss(move: Json) -> float:
    return float(move["asked"]["loss"])


def _graded(ranking: Ranking, grades: Grades) -> Json:
    def loss_and_grade(value: float) -> Json:
        loss = round(max(0.0, ranking.best[0].value - value), 1)
        earned = [name for name, least in zip(FAULTS, grades, strict=True) if loss >= least]
        return {"loss": loss, "grade": earned[-1] if earned else "good"}

    choices = [{"action": action, **loss_and_grade(value)} for action, value in ranking.best]
    if ranking.asked is None:
        return {"choices": choices}
    asked = loss_and_grade(ranking.asked)
    if ranking.cause and asked["grade"] in FAULTS:
        asked["cause"] = ranking.cause
    return {"choices": choices, "asked": asked}

"""How long the analysis board's advice takes, whether it is hard's move, and whom it faults."""

import statistics
import time
from collections import Counter

from games.analysis import advice
from games.analysis.paths import Path
from games.analysis.study import Study
from games.engine.arena import play_match
from games.engine.registry import get_game
from tests.benchmarks.cli import arguments

LEVELS = ("hard", "easy")


def measure(name, preset, matches):
    game = get_game(name)
    seconds, places, grades = [], Counter(), [Counter(), Counter()]
    for seed in range(matches):
        study = Study(game, play_match(game, game.configure(preset), LEVELS, seed)[1])
        for before, move in zip(study.steps, study.moves, strict=False):
            played = study.analyst.read_move(study.at(Path(before)).table.state, move.name)
            began = time.process_time()
            found = advice.advise(study, Path(before), move.name)
            seconds.append(time.process_time() - began)
            if "asked" in found:
                grades[move.seat][found["asked"]["grade"]] += 1
                choices = [choice["action"] for choice in found["choices"]]
                if move.seat == 0:
                    places.update(all=1, first=played == choices[0], listed=played in choices)
    print(
        f"{name} {preset or ''}: {len(seconds)} positions, "
        f"median {statistics.median(seconds):.3f} s of CPU, longest {max(seconds):.2f} s; "
        f"hard's move is first in {places['first'] / places['all']:.0%}, "
        f"and listed in {places['listed'] / places['all']:.0%}"
    )
    for level, counts in zip(LEVELS, grades, strict=True):
        shares = (f"{grade} {counts[grade] / counts.total():.0%}" for grade in advice.FAULTS)
        print(f"  {level}: {', '.join(shares)}")


if __name__ == "__main__":
    given = arguments(__doc__, matches=3)
    for name, preset in (("stratego", None), ("stratego", "barrage"), ("cathedral", None)):
        measure(name, preset, given.matches)

"""How often and how heavily a review faults the winners and the losers of people's Stratego games.

`--records` is a folder of them, in any format that `siegehall replay` reads.
"""

from collections import Counter, defaultdict
from pathlib import Path

from games.analysis import advice
from games.analysis.study import Study
from games.engine.records import read_record
from games.engine.registry import get_game
from tests.benchmarks.cli import arguments
from tests.support.studies import judge


def measure(folder):
    counts = defaultdict(Counter)
    for file in sorted(folder.iterdir()):
        record = read_record(file.read_bytes())
        study = Study(get_game(record.game), record)
        (winner,) = record.recorded.winners
        won, lost = (tally(study, seat) for seat in (winner, 1 - winner))
        won["worse"] += won["points"] > lost["points"]
        lost["worse"] += lost["points"] > won["points"]
        counts[record.options["army"], "winners"].update(won)
        counts[record.options["army"], "losers"].update(lost)
    for names, count in sorted(counts.items()):
        grades = ", ".join(f"{grade} {count[grade]}" for grade in advice.FAULTS)
        print(
            f"{', '.join(names)}: {count['marked']} of {count['moves']} moves marked ({grades}), "
            f"{count['points']:.0f} points; lost more in {count['worse']} of {count['games']} games"
        )


def tally(study, seat):
    judged = judge(study, seat)
    grades = advice.summarise(judged)["grades"]
    points = sum(move["asked"]["loss"] for move in judged if str(move["step"]) in grades)
    return Counter(grades.values(), games=1, moves=len(judged), marked=len(grades), points=points)


if __name__ == "__main__":
    records = arguments(__doc__, records=Path("../shared/data/stratego/gravon")).records
    if records.is_dir():
        measure(records)
    else:
        print(f"There is no folder {records}. Name one with --records.")

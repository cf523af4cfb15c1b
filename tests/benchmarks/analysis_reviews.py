"""How often a review faults the winners and the losers of people's Stratego games.

`--records` is a folder of them, in any format that `siegehall replay` reads.
"""

from collections import Counter, defaultdict
from pathlib import Path

from games.analysis import advice
from games.analysis.study import Study
from games.engine.records import read_record
from games.engine.registry import get_game
from tests.benchmarks.cli import arguments
from tests.support.studies import review


def measure(folder):
    counts = defaultdict(Counter)
    for file in sorted(folder.iterdir()):
        record = read_record(file.read_bytes())
        study = Study(get_game(record.game), record)
        for seat in (0, 1):
            found = review(study, seat)
            side = "winners" if seat in record.recorded.winners else "losers"
            count = counts[record.options["army"], side]
            count.update(found["grades"].values(), games=1, moves=found["moves"])
    for (army, side), count in sorted(counts.items()):
        shares = (f"{grade} {count[grade] / count['moves']:.0%}" for grade in advice.FAULTS)
        print(f"{army}, {count['games']} {side}, {count['moves']} moves: {', '.join(shares)}")


if __name__ == "__main__":
    records = arguments(__doc__, records=Path("../shared/data/stratego/gravon")).records
    if records.is_dir():
        measure(records)
    else:
        print(f"There is no folder {records}. Name one with --records.")

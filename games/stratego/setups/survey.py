"""Derives `percentiles.json` from the collections behind the bots' `priors.json`.

python -m games.stratego.setups.survey setups-classic.txt setups-barrage.txt > percentiles.json
"""

import json
import sys
from pathlib import Path
from statistics import quantiles

from games.engine import Json
from games.stratego.bots.survey import CREDIT, LETTERS, read_setups
from games.stratego.setups.layout import Layout
from games.stratego.setups.usualness import score

_RANKS = {letter: rank for rank, letter in LETTERS.items()}


def read_layouts(path: Path) -> list[Layout]:
    return [
        {square: _RANKS[letter] for square, letter in enumerate(setup) if letter in _RANKS}
        for setup in read_setups(path)
    ]


def survey(path: Path, army: str) -> Json:
    scores = [score(layout, army) for layout in read_layouts(path)]
    percentiles = [round(cut, 2) for cut in quantiles(scores, n=100)]
    return {"setups": len(scores), "percentiles": percentiles}


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        paths = zip(("classic", "barrage"), map(Path, sys.argv[1:]), strict=True)
        print(json.dumps({"credit": CREDIT, "armies": {a: survey(p, a) for a, p in paths}}))
    except (OSError, ValueError) as error:
        sys.exit(str(error))

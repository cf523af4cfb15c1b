"""Derives `priors.json` from collections of people's setups.

    python -m games.stratego.bots.survey setups-classic.txt setups-barrage.txt > priors.json

A file has one setup a line: forty of Gravon's letters for Red, front row first.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from games.engine import Json
from games.stratego.board import NEIGHBOURS
from games.stratego.pieces import RANKS

CREDIT = (
    "Counted from setups by the players of gravon.de, as collected in StrategoAI/ataraxos "
    "(MIT licence, copyright 2023 Gabriele Farina)."
)
LETTERS = dict(zip(RANKS, "LKJIHGFEDCBM", strict=True))


def read_setups(path: Path) -> list[str]:
    """Each setup in a file, back row first. Raises `ValueError` if there is none."""
    lines = path.read_text(encoding="utf-8-sig", errors="replace").split()
    setups = [line[::-1] for line in lines if re.fullmatch("[A-M]{40}", line) and "M" in line]
    if not setups:
        raise ValueError(f"{path} has no line of forty letters from A to M, in UTF-8.")
    return setups


def survey(setups: list[str]) -> Json:
    """Shares in thousandths. Left and right are pooled, so a row runs from an edge to the middle.

    `ranks` is how often a square holds each rank, by rows from the back. `guards` is how often a
    square beside the flag holds a bomb.
    """
    held = [Counter(column) for column in zip(*setups, strict=True)]
    guards = Counter(setup[s] for setup in setups for s in NEIGHBOURS[setup.index("M")] if s < 40)

    def share(letter: str, row: int, file: int) -> int:
        count = held[10 * row + file][letter] + held[10 * row + 9 - file][letter]
        return round(500 * count / len(setups))

    return {
        "setups": len(setups),
        "guards": round(1000 * guards["B"] / guards.total()),
        "ranks": {
            rank: [share(letter, row, file) for row in range(4) for file in range(5)]
            for rank, letter in LETTERS.items()
            if any(square[letter] for square in held)
        },
    }


def priors_text(classic: Path, barrage: Path) -> str:
    found = {"classic": survey(read_setups(classic)), "barrage": survey(read_setups(barrage))}
    text = json.dumps({"credit": CREDIT, **found}, indent=2)
    return re.sub(r"\[[^]]*]", lambda row: json.dumps(json.loads(row[0])), text)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        print(priors_text(Path(sys.argv[1]), Path(sys.argv[2])))
    except (OSError, ValueError) as error:
        sys.exit(str(error))

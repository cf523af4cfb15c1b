"""What `siegehall arena` prints and saves."""

import json
import re
from itertools import count
from pathlib import Path

from games.engine import Json, Record
from games.engine.arena import Tally
from games.engine.league import League
from games.engine.records import write_record


class RecordFolder:
    """Saves records under rising numbers, after any that an earlier run left there."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        taken = (re.match(r"\d+(?=-)", path.name) for path in folder.iterdir())
        self._folder = folder
        self._numbers = count(max((int(found[0]) for found in taken if found), default=0) + 1)

    def save(self, record: Record) -> Path:
        names = [player.rpartition(":")[2][:40] for player in record.players[:2]]
        path = self._folder / f"{next(self._numbers):04}-{record.game}-{'-'.join(names)}.json"
        with path.open("x", encoding="utf-8") as file:
            json.dump(write_record(record), file)
        return path


def as_json(league: League) -> str:
    standings = league.standings
    if len(standings) == 2:
        faults = [standing.faults for standing in standings]
        return json.dumps({**_figures(standings[0].total), "faults": faults})
    table = [
        {"bot": each.name, **_figures(each.total), "faults": each.faults}
        for each in (standings[bot] for bot in league.order())
    ]
    pairs = [
        {"bots": [standings[a].name, standings[b].name], **_figures(standings[a].against[b])}
        for a, b in league.pairs
    ]
    return json.dumps({"table": table, "pairs": pairs})


def _figures(tally: Tally) -> Json:
    return {
        "games": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "unfinished": tally.unfinished,
        "score": round(tally.score, 4),
        "interval": [round(end, 4) for end in tally.interval()],
    }


def as_text(league: League) -> str:
    return _summary(league) if len(league.standings) == 2 else _table(league)


def _summary(league: League) -> str:
    first, second = league.standings
    tally = first.total
    low, high = tally.interval()
    lines = [
        f"{first.name} won {tally.wins[0]}, {second.name} won {tally.wins[1]}, "
        f"{tally.draws} drawn, {tally.unfinished} unfinished.",
        f"{first.name} scored {tally.score:.1%} (95% interval: {low:.1%} to {high:.1%}).",
        *(f"{bot.name} lost {bot.faults} by a fault." for bot in league.standings if bot.faults),
    ]
    return "\n".join(lines)


def _table(league: League) -> str:
    order = league.order()
    rows = [["bot", "score", "95% interval", "won", "lost", "drawn", "unfinished", "faults"]]
    rows[0] += [f"v {rank}" for rank in range(1, len(order) + 1)]
    for rank, bot in enumerate(order, 1):
        standing = league.standings[bot]
        total, (low, high) = standing.total, standing.total.interval()
        counts = (*total.wins, total.draws, total.unfinished, standing.faults)
        against = (
            "-" if other == bot else f"{standing.against[other].score:.0%}" for other in order
        )
        scores = [f"{total.score:.1%}", f"{low:.1%} to {high:.1%}"]
        rows.append([f"{rank} {standing.name}", *scores, *map(str, counts), *against])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    )

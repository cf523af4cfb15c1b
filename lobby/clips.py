"""The lobby's moving pictures: stretches of matches between bots, as a view and its patches.

`python -m lobby.clips [GAME]...` plays them again, and writes `static/clips/GAME.json`.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from games.engine import Json, Record
from games.engine.arena import play_match
from games.engine.game import AnyGame
from games.engine.patch import diff
from games.engine.registry import get_game
from games.engine.table import Table

FOLDER = Path(__file__).resolve().parent.parent / "static" / "clips"


@dataclass(frozen=True)
class Clip:
    """Which match to play, and what to show of it."""

    seed: int
    steps: range
    """The moves, or in a real-time game the ticks, after which a frame is taken."""
    frame_ms: int
    pixels: tuple[int, int]
    """A size of canvas that the game's preview fills to its edges."""
    zoom: float = 1
    """How much it is enlarged, to leave out the board's quiet margins."""
    opens_at: int = 0
    """The frame that shows first, and that stays under reduced motion."""
    parts: tuple[str, ...] | None = None
    """The keys of the view that the preview reads, if it needs only a few."""
    level: str = "medium"


CLIPS = {
    "stratego": Clip(1, range(30, 130), 600, (530, 530), 1.06, 50, ("board", "lakes")),
    "cathedral": Clip(1, range(1, 30), 900, (562, 562), 1, 11, ("board", "territory")),
    "xbattle": Clip(1, range(10, 370, 5), 400, (550, 480), 1.1, 54),
    "rampart": Clip(1, range(1200, 1900, 5), 160, (756, 540), 1.5, 14),
}


def record(game: AnyGame, clip: Clip) -> Json:
    """Play the clip's match on the game's first rules, and keep what seat 0 sees."""
    options = game.configure()
    _, played = play_match(
        game,
        options,
        [clip.level] * len(game.seat_names(options)),
        clip.seed,
        max_moves=clip.steps.stop,
        max_seconds=clip.steps.stop * game.tick_seconds(options) if game.realtime else 0,
    )
    views = [
        {key: part for key, part in view.items() if clip.parts is None or key in clip.parts}
        for view in _views(Table(game, options, clip.seed), played, clip.steps)
    ]
    return {
        "pixels": clip.pixels,
        "zoom": clip.zoom,
        "opens_at": clip.opens_at,
        "frame_ms": clip.frame_ms,
        "options": played.options,
        "view": views[0],
        "patches": [patch for old, new in pairwise(views) if (patch := diff(old, new))],
    }


def _views(table: Table, played: Record, steps: range) -> Iterator[Json]:
    """Seat 0's view at each of these steps, until the match ends."""
    entries = list(reversed(played.entries))
    for step in steps:
        while entries and (entries[-1].tick if table.game.realtime else table.moves) < step:
            table.replay(entries.pop())
        table.run_to(step)
        yield table.view(0)
        if table.outcome:
            return


if __name__ == "__main__":
    for name in sys.argv[1:] or CLIPS:
        text = json.dumps(record(get_game(name), CLIPS[name]), separators=(",", ":"))
        (FOLDER / f"{name}.json").write_text(f"{text}\n")

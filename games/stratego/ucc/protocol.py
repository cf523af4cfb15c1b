"""The protocol's lines. Its x is a square's file and its y the row, so Red is at the top."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from games.engine import Json
from games.stratego.board import BETWEEN, HOMES, NAMES, SQUARES
from games.stratego.pieces import ARMIES, RANKS, Rank, Result
from games.stratego.state import Step

COLOURS = ("RED", "BLUE")
REFEREE_RULES: Json = {"shuttle_limit": 0, "chase_rule": False}
"""The options that the protocol's own referee plays by, and that its programs expect."""
LONGEST_LINE = 1000
LETTERS = dict(zip(RANKS, "123456789sBF", strict=True))
_RANKS = {letter: rank for rank, letter in LETTERS.items()}
_DIRECTIONS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
_VERBS: dict[Result, str] = {"attacker": "KILLS", "defender": "DIES", "both": "BOTHDIE"}
_RESULTS = {verb: result for result, verb in _VERBS.items()}
_MOVE = r"([0-9]) ([0-9]) (UP|DOWN|LEFT|RIGHT)(?: ([1-9]))?"
_OUTCOME = r" (?:OK|(KILLS|DIES|BOTHDIE) ([1-9s]) ([1-9sBF]))"


class ProtocolError(Exception):
    """The other end said something that the protocol does not allow, or nothing."""


def _match(pattern: str, line: str, wanted: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, " ".join(line.split())):
        return found
    raise ProtocolError(f"Expected {wanted}, but read {line.strip()[:60]!r}.")


def write_greeting(seat: int, opponent: str) -> str:
    name = re.sub(r"[^A-Za-z0-9]+", "_", opponent) or "opponent"
    return f"{COLOURS[seat]} {name} 10 10"


def read_greeting(line: str) -> int:
    """The seat that it gives."""
    return COLOURS.index(_match("(RED|BLUE) .*10 10", line, "'COLOUR opponent 10 10'")[1])


def write_setup(pieces: Mapping[str, Rank]) -> list[str]:
    letters = "".join(LETTERS[pieces[name]] for name in sorted(pieces, key=SQUARES.__getitem__))
    return [letters[start : start + 10] for start in range(0, 40, 10)]


def read_setup(seat: int, rows: Sequence[str]) -> dict[str, Rank]:
    letters = "".join(_match("[1-9sBF]{10}", row, "a row of ten pieces")[0] for row in rows)
    pieces = {NAMES[s]: _RANKS[c] for s, c in zip(sorted(HOMES[seat]), letters, strict=True)}
    if missing := Counter(ARMIES["classic"]) - Counter(pieces.values()):
        raise ProtocolError(f"The setup is short of these ranks: {', '.join(missing)}.")
    return pieces


def write_board(view: Json, seat: int) -> list[str]:
    cells = dict.fromkeys(NAMES, ".") | dict.fromkeys(view["lakes"], "+")
    for name, piece in view["board"].items():
        cells[name] = LETTERS[piece["rank"]] if piece["seat"] == seat else "#"
    text = "".join(cells.values())
    return [text[start : start + 10] for start in range(0, 100, 10)]


def write_move(source: str, target: str) -> str:
    (y, x), (to_y, to_x) = divmod(SQUARES[source], 10), divmod(SQUARES[target], 10)
    distance = abs(to_x - x) + abs(to_y - y)
    heading = (to_x - x) // distance, (to_y - y) // distance
    direction = next(word for word, step in _DIRECTIONS.items() if step == heading)
    return f"{x} {y} {direction}" + (f" {distance}" if distance > 1 else "")


def _step(found: re.Match[str]) -> Step:
    x, y, distance = int(found[1]), int(found[2]), int(found[4] or 1)
    across, down = _DIRECTIONS[found[3]]
    to_x, to_y = x + across * distance, y + down * distance
    if not (0 <= to_x < 10 and 0 <= to_y < 10):
        raise ProtocolError(f"The move {found[0]!r} leaves the board.")
    return 10 * y + x, 10 * to_y + to_x


def read_move(line: str) -> Json:
    """A program's answer, as an action."""
    if line.strip() == "SURRENDER":
        return {"type": "resign"}
    source, target = _step(_match(_MOVE, line, "'x y DIRECTION [distance]' or 'SURRENDER'"))
    return {"type": "move", "from": NAMES[source], "to": NAMES[target]}


def write_report(event: Json) -> str:
    """A `move` event, as the move with its outcome."""
    move, fight = write_move(event["from"], event["to"]), event.get("fight")
    if not fight:
        return f"{move} OK"
    if fight["defender"] == "flag":
        return f"{move} VICTORY_FLAG"
    ranks = f"{LETTERS[fight['attacker']]} {LETTERS[fight['defender']]}"
    return f"{move} {_VERBS[fight['result']]} {ranks}"


def read_report(line: str, seat: int) -> Json:
    """A move by `seat` with its outcome, as a `move` event."""
    found = _match(_MOVE + _OUTCOME, line, "a move with its outcome")
    source, target = _step(found)
    event: Json = {"type": "move", "seat": seat, "from": NAMES[source], "to": NAMES[target]}
    if BETWEEN[source, target]:
        event["scout"] = True
    if found[5]:
        attacker, defender = _RANKS[found[6]], _RANKS[found[7]]
        event["fight"] = {"attacker": attacker, "defender": defender, "result": _RESULTS[found[5]]}
    return event


def ends_game(line: str) -> bool:
    words = line.split()
    return not words or words[0] == "QUIT" or words[-1].startswith(("VICTORY", "ILLEGAL"))

"""Reads the log that the UCC referee writes of a game between two programs."""

import re

from games.engine import Entry, Json, Outcome, Record, RecordError, Refused, Text
from games.engine.record_text import numbered_lines, unexpected_line
from games.stratego import battle, deployment
from games.stratego.board import SQUARES
from games.stratego.options import Options
from games.stratego.pieces import SIDES
from games.stratego.state import State
from games.stratego.ucc import protocol

Lines = list[tuple[int, str]]

MAX_BYTES = 2_000_000
"""The referee's default of 5,000 turns takes about 250 KB."""
OPTIONS: Json = {**protocol.REFEREE_RULES, "quiet_limit": 0}

_FIRST_LINE = re.compile(rb"\bRED[ \t]+SETUP[ \t]*[\r\n]", re.IGNORECASE)
_SETUP_LINES = 5
_TURN = re.compile(r"(\d{1,6}) (RED|BLU)E?: ?(.*)")
_MOVE = re.compile(
    r"(\d \d [A-Z]+(?: \d)?) (OK|VICTORY(?:_FLAG|_ATTRITION)?|(?:KILLS|DIES|BOTHDIE) \w \w)"
)
_LAST_LINE = re.compile(r".* (RED|BLUE|BOTH|NONE) ([A-Z_]+) \d+ \d+ \d+")
_LOSSES = {"SURRENDER": "resigned", "ILLEGAL": "illegal_move", "DEFEAT": "no_moves"}
_DRAWS = {"DRAW": "stalemate", "DRAW_DEFAULT": "too_long"}


def read(data: bytes) -> Record | None:
    """None if `data` is not this format. Raises `RecordError` if it is, but is broken."""
    if not _FIRST_LINE.search(data[:2000]):
        return None
    if len(data) > MAX_BYTES:
        raise RecordError(
            "too_large", Text("A referee's log is at most %(limit)s bytes.", limit=f"{MAX_BYTES:,}")
        )
    lines = numbered_lines(data)
    end = next((at for at, (_, line) in enumerate(lines) if "GAME ENDS" in line.upper()), None)
    if end is None:
        why = Text(
            "The log is cut short: it stops at line %(line)s, before “Game ends”.",
            line=lines[-1][0],
        )
        raise RecordError("bad_record", why)
    record, state = Record("stratego", dict(OPTIONS), []), State(Options(**OPTIONS))
    for seat in range(2):
        _read_setup(lines[seat * _SETUP_LINES :][:_SETUP_LINES], seat, record, state)
    _read_turns(lines[2 * _SETUP_LINES : end], record, state)
    record.recorded = _result(lines[end:], record.notes)
    return record


def _read_setup(lines: Lines, seat: int, record: Record, state: State) -> None:
    (number, heading), colour = lines[0], protocol.COLOURS[seat]
    if not heading.upper().endswith(f"{colour} SETUP"):
        raise unexpected_line(number, heading, f"PROGRAM {colour} SETUP")
    program = heading[: -len(f"{colour} SETUP")].strip()
    record.players.append(re.split(r"[/\\]", program)[-1])
    try:
        pieces = protocol.read_setup(seat, [row.upper().replace("S", "s") for _, row in lines[1:]])
    except (protocol.ProtocolError, ValueError):
        why = Text(
            "The four rows after line %(line)s are not a whole army for %(side)s, "
            "in 1 to 9, s, B and F.",
            line=number,
            side=SIDES[seat],
        )
        raise RecordError("bad_field", why) from None
    deployment.draft(state, seat, pieces)
    deployment.declare_ready(state, seat)
    record.entries += [
        Entry(seat, {"type": "setup", "pieces": pieces}),
        Entry(seat, {"type": "ready"}),
    ]


def _read_turns(lines: Lines, record: Record, state: State) -> None:
    for played, (number, line) in enumerate(lines):
        seat, turn = played % 2, _TURN.fullmatch(line.upper())
        label = f"{played // 2 + 1} {protocol.COLOURS[seat][:3]}"
        unexpected = unexpected_line(number, line, f"{label}: 4 3 DOWN OK", played + 1)
        if not turn or f"{turn[1]} {turn[2]}" != label:
            raise unexpected
        if state.outcome and state.outcome.reason != "flag":
            # The referee still asks a side for a move when its pieces are walled in or gone.
            if not turn[3].startswith("SURRENDER"):
                note = Text("The rules end the game before line %(line)s.", line=number)
                record.notes.append(note)
            return
        if turn[3].startswith("SURRENDER"):
            record.entries.append(Entry(seat, {"type": "resign"}))
        elif move := _MOVE.fullmatch(turn[3]):
            try:
                entry = Entry(seat, protocol.read_move(move[1]))
            except protocol.ProtocolError:
                raise unexpected from None
            record.entries.append(entry)
            _check_outcome(state, entry.action, move[2], number)
        elif played == len(lines) - 1:
            note = Text("The last answer, on line %(line)s, was no legal move.", line=number)
            record.notes.append(note)
        else:
            raise unexpected


def _check_outcome(state: State, action: Json, stated: str, line: int) -> None:
    """Play a move. If it turns out otherwise than the log says, the log has been damaged."""
    try:
        (event,) = battle.move(state, state.turn, SQUARES[action["from"]], SQUARES[action["to"]])
    except Refused as why:
        raise RecordError(why.code, why.message, state.moves + 1) from None
    move = protocol.write_move(action["from"], action["to"])
    actual = protocol.write_report(event.data).removeprefix(f"{move} ")
    if actual.upper() != stated and not (stated.startswith("VICTORY") and state.outcome):
        problem = Text(
            "Line %(line)s says %(stated)s, but with these setups the move gives %(actual)s.",
            line=line,
            stated=stated,
            actual=actual,
        )
        raise RecordError("bad_record", problem, state.moves)


def _result(lines: Lines, notes: list[str]) -> Outcome | None:
    """From the `Game ends` line, and the last one, which says what became of the side it names."""
    if lines[2:]:
        why = Text("A file holds one game, but this goes on at line %(line)s.", line=lines[2][0])
        raise RecordError("bad_record", why)
    found = _LAST_LINE.fullmatch(lines[-1][1].upper())
    colour, word = found.groups() if found else ("", "")
    if word in _DRAWS:
        return Outcome((), _DRAWS[word])
    if colour in protocol.COLOURS:
        seat = protocol.COLOURS.index(colour)
        if word.startswith("VICTORY"):
            return Outcome((seat,), "flag" if "FLAG" in lines[0][1].upper() else "no_moves")
        if word in _LOSSES:
            return Outcome((1 - seat,), _LOSSES[word])
    notes.append(Text("Line %(line)s gives no known result.", line=lines[-1][0]))
    return None

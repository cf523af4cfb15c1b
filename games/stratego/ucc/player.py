"""One of our bots, playing under someone else's referee."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from games.engine import Bot, Json, Refused, Situation
from games.engine.rng import derive_seed
from games.stratego import battle, views
from games.stratego.board import HOMES, SQUARES
from games.stratego.movement import legal_moves
from games.stratego.options import Options
from games.stratego.state import Piece, State
from games.stratego.ucc import protocol
from games.stratego.ucc.protocol import ProtocolError


class _GameOver(Exception):
    """The referee has ended the game."""


def play(
    bot: Bot, options: Options, seed: int, lines: Iterator[str], say: Callable[[str], None]
) -> None:
    """Play one game. Raises `ProtocolError` if `lines` make no sense."""

    def receive() -> str:
        line = next(lines, "")
        if protocol.ends_game(line):
            raise _GameOver
        return line

    with suppress(_GameOver):
        seat = protocol.read_greeting(receive())
        player = _Player(bot, options, seed, seat)
        for row in protocol.write_setup(player.set_up()):
            say(row)
        while True:
            if (line := receive()).strip() != "START":
                player.follow(protocol.read_report(line, 1 - seat))
            player.check([receive().strip() for _ in range(10)])
            move = player.move()
            say(protocol.write_move(move["from"], move["to"]) if move else "SURRENDER")
            if not move:
                return
            player.follow(protocol.read_report(receive(), seat))


class _Player:
    """Keeps a state by the usual rules. In it, each enemy piece is a scout until it fights."""

    def __init__(self, bot: Bot, options: Options, seed: int, seat: int) -> None:
        self._bot, self._seed, self._seat = bot, seed, seat
        self._options = options
        self._state = State(options)
        self._events: list[Json] = []
        self._memory: dict[str, Any] = {}

    def set_up(self) -> Json:
        pieces: Json = self._decide(self._view())["pieces"]
        for name, rank in pieces.items():
            self._state.board[SQUARES[name]] = Piece(self._seat, rank)
        for square in HOMES[1 - self._seat]:
            self._state.board[square] = Piece(1 - self._seat, "scout")
        battle.begin(self._state)
        return pieces

    def follow(self, event: Json) -> None:
        """Make a reported move. The referee has judged it, so no rule of repetition applies."""
        state = self._state
        source, target = SQUARES[event["from"]], SQUARES[event["to"]]
        for role, square in (("attacker", source), ("defender", target)):
            if "fight" in event and (piece := state.board[square]) and piece.seat != self._seat:
                piece.rank = event["fight"][role]
        if (source, target) not in legal_moves(state, event["seat"]):
            self._forget_repetition(event["seat"])
        try:
            [made] = battle.move(state, event["seat"], source, target)
        except Refused as refusal:
            raise ProtocolError(f"{protocol.write_report(event)}: {refusal.message}") from None
        if made.data.get("fight") != event.get("fight"):
            raise ProtocolError(f"{protocol.write_report(event)} does not fit the board.")
        state.outcome = None
        self._events.append(event)

    def check(self, rows: list[str]) -> None:
        if rows != protocol.write_board(self._view(), self._seat):
            raise ProtocolError("The board does not follow from the moves that were reported.")

    def move(self) -> Json | None:
        """None if no piece can move."""
        if self._state.turn != self._seat:
            raise ProtocolError("START is only for Red's first turn.")
        if not (view := self._view())["legal"]:
            self._forget_repetition(self._seat)
            view = self._view()
        return self._decide(view) if view["legal"] else None

    def _forget_repetition(self, seat: int) -> None:
        self._state.trails[seat].clear()
        self._state.chases[seat].clear()

    def _view(self) -> Json:
        return views.view(self._state, self._seat)

    def _decide(self, view: Json) -> Json:
        seed = derive_seed(self._seed, len(self._events))
        options = self._options.model_dump()
        situation = Situation(self._seat, options, view, self._events, seed, memory=self._memory)
        return self._bot.decide(situation)[0]

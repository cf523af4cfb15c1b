"""Seats a program that speaks the protocol in a live match, acting as its referee."""

from collections.abc import Callable

from games.engine import Json, Refused, Situation
from games.stratego.bots import BOTS
from games.stratego.ucc import protocol
from games.stratego.ucc.program import Program
from games.stratego.ucc.protocol import ProtocolError
from games.stratego.ucc.site import Line, Site

NEEDED: Json = {"army": "classic", "lakes": True, "scout_strike": True}
"""The options that the protocol takes for granted."""
REPETITIONS = ("shuttle", "chase")


def open_match(site: Site, level: str | None) -> str:
    """Create a match by the protocol's own rules, against a level or whoever joins."""
    match = {"game": "stratego", "options": protocol.REFEREE_RULES, "seat": "random"}
    return str(site.call("matches", match | ({"bot": level} if level else {}))["id"])


def take_seat(site: Site, match_id: str) -> int:
    """The seat that the token holds or now takes. Raises `Refused` if a program cannot play."""
    match = site.call(f"matches/{match_id}")
    if match["game"] != "stratego" or not NEEDED.items() <= match["options"].items():
        raise Refused(
            "bad_options",
            "The protocol needs Stratego with the classic army, lakes, and scouts that strike.",
        )
    seats = match["your_seats"] or [site.call(f"matches/{match_id}/join", {})["seat"]]
    return int(seats[0])


class Adapter:
    def __init__(
        self, line: Line, seat: int, program: Program, warn: Callable[[str], None]
    ) -> None:
        self._line, self._seat, self._program, self._warn = line, seat, program, warn
        self._greeted = False
        self._told = 0
        """The moves that the program has been told of."""
        self._asked = -1
        """How many moves had been made when it was last asked for one."""

    def play(self) -> Json:
        """Play to the end, and return the result.

        If the program breaks the protocol or the rules, resigns and raises `ProtocolError`.
        """
        failure = None
        for refusal in self._line.follow():
            if failure or self._line.match.get("status") != "playing":
                continue
            try:
                if refusal:
                    self._mend(refusal)
                else:
                    self._take_turn()
            except ProtocolError as error:
                failure = error
                self._line.act({"type": "resign"})
        if failure:
            raise failure
        result: Json = self._line.match["result"]
        return result

    def _take_turn(self) -> None:
        line, program, seat = self._line, self._program, self._seat
        if not self._greeted:
            self._set_up()
        made = line.view["moves"]
        while self._told < made:
            self._told += 1
            program.tell(protocol.write_report(line.moves[self._told]))
        if line.view.get("turn") == seat and self._asked < made:
            self._asked = made
            program.tell(*([] if made else ["START"]), *protocol.write_board(line.view, seat))
            line.act(protocol.read_move(program.hear()))

    def _set_up(self) -> None:
        line, seat = self._line, self._seat
        if line.view["ready"][seat]:
            raise Refused("too_late", "This seat has set up, and a program cannot take over.")
        self._greeted = True
        opponent = line.match["seats"][str(1 - seat)].get("name", "")
        self._program.tell(protocol.write_greeting(seat, opponent))
        pieces = protocol.read_setup(seat, [self._program.hear() for _ in range(4)])
        line.act({"type": "setup", "pieces": pieces})
        line.act({"type": "ready"})

    def _mend(self, refusal: Refused) -> None:
        """The protocol has no rule of repetition, nor a way to ask again: `easy` moves instead."""
        line = self._line
        if refusal.code not in REPETITIONS:
            raise ProtocolError(f"The program's move was refused: {refusal.message}")
        events = [line.moves[number] for number in range(1, self._told + 1)]
        situation = Situation(self._seat, line.match["options"], line.view, events, self._told)
        [move] = BOTS["easy"].decide(situation)
        self._warn(f"{refusal.message} Playing {move['from']}-{move['to']} instead.")
        line.act(move)

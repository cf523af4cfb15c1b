"""Seats a program that speaks the protocol in a live match, acting as its referee."""

from collections.abc import Callable

from games.engine import Json, Refused, Situation
from games.stratego.bots import BOTS
from games.stratego.ucc import protocol
from games.stratego.ucc.program import Program
from games.stratego.ucc.protocol import ProtocolError
from games.stratego.ucc.site import MatchConnection, Site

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
        self, connection: MatchConnection, seat: int, program: Program, warn: Callable[[str], None]
    ) -> None:
        self._connection, self._seat, self._program, self._warn = connection, seat, program, warn
        self._greeted = False
        self._reported = 0
        """The moves that the program has been told of."""
        self._asked = -1
        """How many moves had been made when it was last asked for one."""

    def play(self) -> Json:
        """Play to the end, and return the result.

        If the program breaks the protocol or the rules, resigns and raises `ProtocolError`.
        """
        failure = None
        for refusal in self._connection.follow():
            if failure or self._connection.match.get("status") != "playing":
                continue
            try:
                if refusal:
                    self._replace_refused_move(refusal)
                else:
                    self._take_turn()
            except ProtocolError as error:
                failure = error
                self._connection.act({"type": "resign"})
        if failure:
            raise failure
        result: Json = self._connection.match["result"]
        return result

    def _take_turn(self) -> None:
        connection, program, seat = self._connection, self._program, self._seat
        if not self._greeted:
            self._set_up()
        made = connection.view["moves"]
        while self._reported < made:
            self._reported += 1
            program.send(protocol.write_report(connection.moves[self._reported]))
        if connection.view.get("turn") == seat and self._asked < made:
            self._asked = made
            program.send(*([] if made else ["START"]), *protocol.write_board(connection.view, seat))
            connection.act(protocol.read_move(program.receive()))

    def _set_up(self) -> None:
        connection, seat = self._connection, self._seat
        if connection.view["ready"][seat]:
            raise Refused("too_late", "This seat has set up, and a program cannot take over.")
        self._greeted = True
        opponent = connection.match["seats"][str(1 - seat)].get("name", "")
        self._program.send(protocol.write_greeting(seat, opponent))
        pieces = protocol.read_setup(seat, [self._program.receive() for _ in range(4)])
        connection.act({"type": "setup", "pieces": pieces})
        connection.act({"type": "ready"})

    def _replace_refused_move(self, refusal: Refused) -> None:
        """The protocol cannot ask again after a refused repetition, so the `easy` bot moves."""
        connection = self._connection
        if refusal.code not in REPETITIONS:
            raise ProtocolError(f"The program's move was refused: {refusal.message}")
        events = [connection.moves[number] for number in range(1, self._reported + 1)]
        situation = Situation(
            self._seat, connection.match["options"], connection.view, events, self._reported
        )
        [move] = BOTS["easy"].decide(situation)
        self._warn(f"{refusal.message} Playing {move['from']}-{move['to']} instead.")
        connection.act(move)

"""One match of any game: its state, and the actions that all games share."""

import copy
from typing import Any

from games.engine.common import (
    ABORTED,
    AGREED,
    RESIGNED,
    RULINGS,
    Claim,
    CommonAction,
    Forfeit,
    Leave,
    PlayOn,
    Proposal,
    Readied,
    Ready,
    parse,
    parse_common_action,
)
from games.engine.game import AnyGame, GameOptions
from games.engine.parts import Parts
from games.engine.text import Text
from games.engine.values import Audience, Entry, Event, Json, Outcome, Refused

NOT_ON_OFFER = {
    "draw": Text("No draw is on offer."),
    "takeback": Text("No takeback is on offer."),
    "pause": Text("No pause is on offer."),
    "resume": Text("No resume is on offer."),
}
CANNOT_BE_OFFERED = {
    "draw": Text("A draw cannot be offered here."),
    "takeback": Text("A takeback cannot be offered here."),
    "pause": Text("A pause cannot be offered here."),
    "resume": Text("A resume cannot be offered here."),
}
ALREADY_OFFERED = {
    "draw": Text("You have already offered a draw."),
    "takeback": Text("You have already offered a takeback."),
    "pause": Text("You have already offered a pause."),
    "resume": Text("You have already offered a resume."),
}


class Table:
    """Turns a log into a state. Live play, recovery, replays and the arena all go through it."""

    def __init__(
        self, game: AnyGame, options: GameOptions, seed: int, checkpoint: Json | None = None
    ) -> None:
        self.game = game
        self.options = options
        self.seed = seed
        self.seats = len(game.seat_names(options))
        saved = checkpoint or {}
        self.state: Any = game.load(options, saved["state"]) if saved else game.start(options, seed)
        self.ticks: int = saved.get("ticks", 0)
        self.paused: bool = saved.get("paused", False)
        self.offers: dict[str, list[int]] = dict(saved.get("offers", {}))
        """For each open proposal, the seats in favour, its proposer first."""
        self._standing: list[tuple[int, Json]] = list(saved.get("standing", []))
        """The moves not taken back, in games that allow takebacks."""
        # A checkpoint from 0.1.0 does not say who has moved.
        self.moved = set(saved.get("moved", range(self.seats) if saved and self.moves else ()))
        """The seats that have made a move, even one that was taken back."""
        self._began: tuple[int, int] = tuple(saved.get("began", (0, 0)))
        """The moves and ticks that came before the last `PlayOn`."""
        self._first_state: Json | None = saved.get("first_state")
        """The state at the last `PlayOn`, in games that allow takebacks."""

    @property
    def outcome(self) -> Outcome | None:
        outcome: Outcome | None = self.state.outcome
        return outcome

    @property
    def moves(self) -> int:
        return self.game.moves_played(self.state)

    @property
    def preparing(self) -> bool:
        return self.game.preparing(self.state)

    @property
    def own_moves(self) -> int:
        """The moves of this match's players, without those of a match that it plays on from."""
        return self.moves - self._began[0]

    @property
    def own_ticks(self) -> int:
        return self.ticks - self._began[1]

    def to_act(self) -> tuple[int, ...]:
        return () if self.outcome else self.game.to_act(self.state)

    def view(self, audience: Audience) -> Json:
        return self.game.view(self.state, audience)

    def view_as_aborted(self, audience: Audience) -> Json:
        """The view of a match that is over, without what its end would otherwise reveal."""
        outcome, self.state.outcome = self.state.outcome, Outcome((), ABORTED)
        try:
            return self.view(audience)
        finally:
            self.state.outcome = outcome

    def dump(self) -> Json:
        """A checkpoint, which the constructor takes."""
        return {
            "state": self.game.dump(self.state),
            "ticks": self.ticks,
            "paused": self.paused,
            "offers": dict(self.offers),
            "standing": list(self._standing),
            "moved": sorted(self.moved),
            "began": list(self._began),
            "first_state": self._first_state,
        }

    def copy(self) -> "Table":
        """A table at the same point of the match. Play on either leaves the other as it is."""
        twin = copy.copy(self)
        twin.state = self.game.copy_state(self.options, self.state)
        twin.offers, twin.moved = dict(self.offers), set(self.moved)
        twin._standing = list(self._standing)
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> "Table":
        return self.copy()

    def legal_actions(self, seat: int) -> list[Json]:
        """The game's own actions that a seat may take now."""
        if seat not in self.to_act():
            return []
        return self.game.legal_actions(self.options, self.view(seat), seat)

    def tick(self) -> list[Event]:
        self.ticks += 1
        return self.game.tick(self.state)

    def tick_in_parts(self) -> Parts[list[Event]]:
        self.ticks += 1
        return self.game.tick_in_parts(self.state)

    def run_to(self, tick: int) -> list[Event]:
        """Tick until `tick` have run, or the match ends."""
        events: list[Event] = []
        while self.game.realtime and self.ticks < tick and not self.outcome:
            events += self.tick()
        return events

    def replay(self, entry: Entry) -> list[Event]:
        """Run up to a logged entry's tick, and apply it."""
        return self.run_to(entry.tick) + self.apply(entry.seat, entry.action)

    def apply(self, seat: int | None, action: Json) -> list[Event]:
        """Carry out a seat's action or a ruling, or raise `Refused` and change nothing."""
        if self.outcome:
            raise Refused("match_over", Text("The match is over."))
        if seat is None:
            return self._rule(action)
        self._check_seat(seat)
        if request := parse_common_action(self.game.actions, action):
            return self._common(seat, request)
        if self.paused:
            raise Refused("paused", Text("The match is paused."))
        moves = None if seat in self.moved else self.moves
        events = self.game.act(self.state, seat, parse(self.game.actions, action))
        if moves is not None and self.moves > moves:
            self.moved.add(seat)
        if self.game.takebacks:
            self._standing.append((seat, action))
        if self.offers and not self.game.realtime:
            # Playing on declines the other side's draw offer, and outdates any takeback.
            draw = self.offers.get("draw")
            self.offers = {"draw": draw} if draw == [seat] else {}
        return events

    def _check_seat(self, seat: int) -> None:
        if not 0 <= seat < self.seats:
            raise Refused("bad_seat", Text("The seats are 0 to %(last)s.", last=self.seats - 1))

    def _rule(self, action: Json) -> list[Event]:
        ruling = parse(RULINGS, action)
        if isinstance(ruling, Readied):
            return []
        if isinstance(ruling, PlayOn):
            return self._play_on(ruling.position)
        if isinstance(ruling, Forfeit):
            self._check_seat(ruling.seat)
            return self._withdraw(ruling.seat, ruling.reason)
        self.state.outcome = Outcome((), ruling.reason)
        return []

    def _play_on(self, position: Json | None) -> list[Event]:
        """The state stays whole. What the former players offered, or could take back, does not."""
        if position is not None:
            if self.moves or self.ticks:
                raise Refused("bad_position", Text("A position comes before any move."))
            self.state = self.game.arrange(self.options, position)
        self.paused, self.offers, self._standing, self.moved = False, {}, [], set()
        self._began = self.moves, self.ticks
        self._first_state = self.game.dump(self.state) if self.game.takebacks else None
        return [Event({"type": "play_on"})]

    def _common(self, seat: int, request: CommonAction) -> list[Event]:
        if seat not in self.voters():
            raise Refused("out", Text("You are out of this match."))
        if isinstance(request, Claim):
            # A host, which knows who is connected, logs a claim that it grants as a ruling.
            raise Refused("bad_claim", Text("Only a live match can be claimed."))
        if isinstance(request, Ready):  # A host logs this as a ruling too.
            raise Refused("bad_action", Text("This match does not wait for Ready."))
        if isinstance(request, Leave):
            return self._withdraw(seat, RESIGNED) if request.type == "resign" else self._abort(seat)
        what = request.what
        if (request.accept or request.type == "decline") and what not in self.offers:
            raise Refused("no_offer", NOT_ON_OFFER[what])
        if request.type == "offer":
            return self._offer(seat, what)
        declined = {"type": "declined", "what": what, "seat": seat, "by": self.offers.pop(what)[0]}
        return [Event(declined, fleeting=True)]

    def voters(self) -> tuple[int, ...]:
        """The seats whose agreement a proposal needs."""
        return self.to_act() if self.game.realtime else tuple(range(self.seats))

    def can_abort(self) -> bool:
        """Whether any seat may abort."""
        return (self.moves, self.ticks) == self._began

    def may_abort(self, seat: int) -> bool:
        """In turns, a seat may also abort after others have moved, until it does so itself."""
        return (seat not in self.moved and not self.game.realtime) or self.can_abort()

    def _abort(self, seat: int) -> list[Event]:
        if not self.may_abort(seat):
            raise Refused("too_late", Text("Play has begun. You can resign, but not abort."))
        self.state.outcome = Outcome((), ABORTED)
        return []

    def _withdraw(self, seat: int, reason: str) -> list[Event]:
        self.offers = {}
        told = Event({"type": "withdrew", "seat": seat, "reason": reason})
        return [told, *self.game.withdraw(self.state, seat, reason)]

    def proposals(self) -> list[Proposal]:
        """What may be offered now."""
        if self.game.realtime:
            return ["draw", "resume" if self.paused else "pause"]
        return ["draw", "takeback"] if self.game.takebacks else ["draw"]

    def standing_movers(self) -> list[int]:
        """In a game with takebacks, who made each move that has not been taken back."""
        return [seat for seat, _ in self._standing]

    def may_offer(self, seat: int, what: Proposal) -> bool:
        """Whether the seat can make or accept one of the `proposals` now."""
        if in_favour := self.offers.get(what):
            return seat not in in_favour
        return what != "takeback" or any(mover == seat for mover, _ in self._standing)

    def _offer(self, seat: int, what: Proposal) -> list[Event]:
        in_favour = self.offers.get(what, [])
        if what not in self.proposals():
            raise Refused("bad_offer", CANNOT_BE_OFFERED[what])
        if seat in in_favour:
            raise Refused("already_offered", ALREADY_OFFERED[what])
        if not self.may_offer(seat, what):
            raise Refused("bad_offer", Text("You have no move to take back."))
        in_favour = self.offers[what] = [*in_favour, seat]
        # Pausing needs everyone; anyone may resume, so that nobody can keep a match paused.
        if what != "resume" and not set(self.voters()) <= set(in_favour):
            return []
        self.offers = {}
        if what == "takeback":
            return self._take_back(in_favour[0])
        if what == "draw":
            self.state.outcome = Outcome((), AGREED)
        else:
            self.paused = what == "pause"
        return []

    def _take_back(self, seat: int) -> list[Event]:
        """Undo `seat`'s last move, and every move since."""
        while self._standing.pop()[0] != seat:
            pass
        if self._first_state is None:
            self.state = self.game.start(self.options, self.seed)
        else:
            self.state = self.game.load(self.options, self._first_state)
        for mover, action in self._standing:
            self.game.act(self.state, mover, parse(self.game.actions, action))
        return [Event({"type": "takeback", "seat": seat, "moves": self.moves})]


def dump_of_start(game: AnyGame, options: Json, seed: int) -> Json:
    """A new table's checkpoint. A worker process can call this."""
    return Table(game, game.parse_options(options), seed).dump()

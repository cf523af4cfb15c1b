"""A match in progress, and its checkpoint."""

from dataclasses import dataclass, field, replace

from games.engine import Json, Outcome
from games.stratego.board import LAKES, NAMES, SQUARES
from games.stratego.options import Options
from games.stratego.pieces import Rank

Step = tuple[int, int]
"""A move's source and target."""


@dataclass(slots=True)
class Piece:
    seat: int
    rank: Rank
    moved: bool = False
    known: bool = False
    """The enemy has seen its rank."""


@dataclass(slots=True)
class State:
    """In setup the board holds the two drafts."""

    options: Options
    board: list[Piece | None] = field(default_factory=lambda: [None] * 100)
    identities: bytearray = field(default_factory=lambda: bytearray(100))
    """For each square, 0 or its piece's id, which lasts all battle and is unrelated to rank."""
    ready: list[bool] = field(default_factory=lambda: [False, False])
    turn: int = 0
    moves: int = 0
    quiet: int = 0
    """Moves since the last fight."""
    lost: tuple[list[Rank], list[Rank]] = field(default_factory=lambda: ([], []))
    trails: tuple[list[Step], list[Step]] = field(default_factory=lambda: ([], []))
    """Each seat's latest run of moves by one piece, as far back as the rules look."""
    chases: tuple[set[bytes], set[bytes]] = field(default_factory=lambda: (set(), set()))
    """The past values of `identities` that each seat, as chaser, may not bring back."""
    outcome: Outcome | None = None
    lakes: frozenset[int] = field(init=False)

    def __post_init__(self) -> None:
        self.lakes = frozenset(LAKES if self.options.lakes else ())

    @property
    def in_battle(self) -> bool:
        """Whether both armies took the field. It stays true after the end."""
        return self.ready[0] and self.ready[1]


def copy_of(state: State) -> State:
    return replace(
        state,
        board=[p and Piece(p.seat, p.rank, p.moved, p.known) for p in state.board],
        identities=state.identities.copy(),
        ready=state.ready.copy(),
        lost=(state.lost[0].copy(), state.lost[1].copy()),
        trails=(state.trails[0].copy(), state.trails[1].copy()),
        chases=(state.chases[0].copy(), state.chases[1].copy()),
    )


def dump(state: State) -> Json:
    return {
        "board": {
            name: [piece.seat, piece.rank, piece.moved, piece.known]
            for name, piece in zip(NAMES, state.board, strict=True)
            if piece
        },
        "identities": state.identities.hex(),
        "ready": list(state.ready),
        "turn": state.turn,
        "moves": state.moves,
        "quiet": state.quiet,
        "lost": [list(ranks) for ranks in state.lost],
        "trails": [[list(step) for step in trail] for trail in state.trails],
        "chases": [sorted(position.hex() for position in chase) for chase in state.chases],
        "outcome": state.outcome.as_json() if state.outcome else None,
    }


def load(options: Options, data: Json) -> State:
    state = State(
        options,
        identities=bytearray.fromhex(data["identities"]),
        ready=list(data["ready"]),
        turn=data["turn"],
        moves=data["moves"],
        quiet=data["quiet"],
        outcome=Outcome.from_json(data["outcome"]) if data["outcome"] else None,
    )
    for name, fields in data["board"].items():
        state.board[SQUARES[name]] = Piece(*fields)
    for seat in (0, 1):
        state.lost[seat].extend(data["lost"][seat])
        state.trails[seat].extend(map(tuple, data["trails"][seat]))
        state.chases[seat].update(map(bytes.fromhex, data["chases"][seat]))
    return state

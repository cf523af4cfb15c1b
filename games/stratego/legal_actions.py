"""A seat's choices, listed from its view."""

from collections import Counter

from games.engine import Json
from games.stratego.board import HOMES, NAMES
from games.stratego.pieces import RANKS, Rank


def legal_actions(view: Json, seat: int) -> list[Json]:
    """Whole setups are too many to list, so each of those given adds one piece to the draft."""
    if view["phase"] != "setup":
        return [
            {"type": "move", "from": source, "to": target}
            for source, targets in view.get("legal", {}).items()
            for target in targets
        ]
    if view["ready"][seat]:
        return []
    draft = draft_in(view, seat)
    if not (rank := next_to_place(view, draft)):
        return [{"type": "ready"}]
    free = [NAMES[square] for square in HOMES[seat] if NAMES[square] not in draft]
    return [{"type": "setup", "pieces": {**draft, name: rank}} for name in free]


def draft_in(view: Json, seat: int) -> dict[str, Rank]:
    return {name: piece["rank"] for name, piece in view["board"].items() if piece["seat"] == seat}


def next_to_place(view: Json, draft: dict[str, Rank]) -> Rank | None:
    """The flag first, then the bombs, and up from the spy to the marshal."""
    placed = Counter(draft.values())
    return next((rank for rank in RANKS[::-1] if placed[rank] < view["army"].get(rank, 0)), None)

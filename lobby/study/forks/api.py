"""The HTTP routes for playing on, and for edited positions."""

from django.http import HttpRequest
from pydantic import BaseModel, ConfigDict, Field, StrictInt

from games import matches
from games.engine import Entry, Json, Refused
from games.matches import ForkTerms
from games.site_games import offered_game
from games.web.api_router import ApiRouter, Localized, ResponseSchema
from games.web.lookups import find_match, require_caller
from games.web.match_schemas import Seated, View
from lobby.study.forks.positions import keep_position

MOST_FURTHER_MOVES = 2_000

router = ApiRouter(tags=["study"], id_prefix="forks")


class FurtherMove(BaseModel):
    model_config = ConfigDict(extra="forbid")

    seat: StrictInt
    action: Json


class NewFork(ForkTerms):
    step: StrictInt = Field(ge=0, description="As in `frames`: a log entry, or a tick.")
    moves: list[FurtherMove] = Field(
        [], max_length=MOST_FURTHER_MOVES, description="A variation, played after that step."
    )


class EditedPosition(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str
    position: Json = Field(description="Its fields are on the game's page of the docs.")


class NewMatchFromPosition(EditedPosition, ForkTerms):
    pass


class Problem(ResponseSchema):
    code: str
    message: Localized


class CheckedPosition(ResponseSchema):
    view: View
    problem: Problem | None
    """Why nobody could play from it, or null."""


class KeptPosition(ResponseSchema):
    id: str
    step: int
    """The step of that match at which the position stands."""


@router.post("matches/{match_id}/fork", response=Seated)
def fork_match(request: HttpRequest, match_id: str, new: NewFork) -> Seated:
    """Play on from a step of a match that is over, in a casual match of your own."""
    variation = [Entry(move.seat, move.action) for move in new.moves]
    seat = matches.fork(require_caller(request), find_match(match_id), new.step, variation, new)
    return Seated(id=seat.match_id, seat=seat.number)


@router.post("positions/check", response=CheckedPosition)
def check_position(request: HttpRequest, edited: EditedPosition) -> Json:
    """What an edited position looks like, and why it cannot arise if it cannot."""
    require_caller(request)
    game = offered_game(edited.game)
    view = game.editor_view(edited.position)
    try:
        game.arrange(game.configure(), edited.position)
    except Refused as why:
        return {"view": view, "problem": {"code": why.code, "message": why.message}}
    return {"view": view, "problem": None}


@router.post("positions/play", response=Seated)
def play_position(request: HttpRequest, new: NewMatchFromPosition) -> Seated:
    """Play from an edited position, in a casual match of your own."""
    seat = matches.play_position(require_caller(request), new.game, new.position, new)
    return Seated(id=seat.match_id, seat=seat.number)


@router.post("positions", response=KeptPosition)
def keep(request: HttpRequest, edited: EditedPosition) -> Json:
    """Keep an edited position as a link-only match with no moves, as for an uploaded record."""
    match = keep_position(require_caller(request), edited.game, edited.position)
    return {"id": match.id, "step": match.entries}

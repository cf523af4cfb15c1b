"""The HTTP routes for saved setups."""

from django.conf import settings
from django.http import HttpRequest
from pydantic import BaseModel, ConfigDict

from games.engine import Json
from games.engine.setups import Pieces
from games.web.api_router import ApiRouter, Empty, Localized, ResponseSchema, Timestamp
from lobby.callers import signed_in
from lobby.models import Player
from lobby.ratings.api import Results, results_facts
from lobby.study.setups import results, saving
from lobby.study.setups.models import Setup

router = ApiRouter(tags=["setups"])


class Placement(BaseModel):
    """Either `text`, or `pieces` by square as the first seat would place them."""

    model_config = ConfigDict(extra="forbid")

    text: str | None = None
    pieces: dict[str, str] | None = None


class SetupToReview(Placement):
    game: str


class NewSetup(SetupToReview):
    name: str


class SetupChange(Placement):
    """What is left out stays as it is."""

    name: str | None = None


class SetupWarning(ResponseSchema):
    code: str
    message: Localized


class ReviewedSetup(ResponseSchema):
    text: str
    pieces: dict[str, str]
    """By square, as the first seat would place them."""
    army: str | None
    """Null while it is unfinished."""
    usual: int | None
    """The percentage of people's setups that are less usual. Null if there are no figures."""
    remarks: list[Localized]
    warnings: list[SetupWarning]


class SavedSetup(ReviewedSetup):
    id: int
    game: str
    name: str
    created_at: Timestamp


class ListedSetup(SavedSetup):
    results: Results
    """Of the caller's matches with this setup or its mirror image."""


class SavedSetups(ResponseSchema):
    setups: list[ListedSetup]
    uncounted: int
    """Older matches that the results do not cover yet. Each request counts more of them."""


@router.get("setups", response=SavedSetups)
def list_setups(request: HttpRequest, game: str | None = None) -> Json:
    """The caller's own setups, newest first."""
    owner = signed_in(request)
    if game is not None:
        saving.rules_of(game)
    setups = list(owner.setups.filter(game__in=[game] if game else list(settings.GAMES)))
    games = {setup.game for setup in setups}
    uncounted = sum(results.read_new_matches(owner, each) for each in games)
    return {"setups": _with_results(owner, setups), "uncounted": uncounted}


@router.post("setups", response=SavedSetup)
def add_setup(request: HttpRequest, new: NewSetup) -> Json:
    """Save a setup. If another has its name, it gets a number."""
    owner = signed_in(request)
    pieces = saving.given_pieces(new.game, new.text, new.pieces)
    return _facts(saving.add(owner, new.game, new.name, pieces))


@router.post("setups/review", response=ReviewedSetup)
def review_setup(request: HttpRequest, given: SetupToReview) -> Json:
    """Read and judge a setup, without saving it."""
    return _review(given.game, saving.given_pieces(given.game, given.text, given.pieces))


@router.post("setups/{int:setup_id}", response=SavedSetup)
def change_setup(request: HttpRequest, setup_id: int, new: SetupChange) -> Json:
    """Rename a setup, or change its pieces."""
    return _facts(saving.change(signed_in(request), setup_id, new.name, new.text, new.pieces))


@router.post("setups/{int:setup_id}/remove", response=Empty)
def remove_setup(request: HttpRequest, setup_id: int) -> Json:
    """Delete a setup."""
    saving.remove(signed_in(request), setup_id)
    return {}


def _review(game: str, pieces: Pieces) -> Json:
    rules = saving.rules_of(game)
    review = rules.review(pieces)
    return {
        "text": rules.write(pieces),
        "pieces": pieces,
        **review._asdict(),
        "warnings": [warning._asdict() for warning in review.warnings],
    }


def _facts(setup: Setup) -> Json:
    return {
        "id": setup.id,
        "game": setup.game,
        "name": setup.name,
        "created_at": setup.created_at.isoformat(),
        **_review(setup.game, setup.pieces),
    }


def _with_results(owner: Player, setups: list[Setup]) -> list[Json]:
    keys = {setup: saving.rules_of(setup.game).key(setup.pieces) for setup in setups}
    games = {setup.game for setup in setups}
    found = {game: results.results_by_key(owner, game, keys.values()) for game in games}
    return [{**_facts(s), "results": results_facts(found[s.game][keys[s]])} for s in setups]

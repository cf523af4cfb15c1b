"""The HTTP routes for maps."""

import secrets
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from ninja import File, Form, UploadedFile
from pydantic import BaseModel, ConfigDict, Field

from games.engine import Json
from games.engine.maps import MAP_SEEDS, MapKind
from games.site_games import offered_game
from games.web.api_router import (
    ApiRouter,
    Empty,
    Localized,
    ResponseSchema,
    Timestamp,
    file_answer,
)
from games.web.map_worker import in_map_worker
from games.web.match_routes import read_upload
from games.web.match_schemas import View
from lobby.callers import signed_in
from lobby.maps import saving
from lobby.maps.models import SavedMap

router = ApiRouter(tags=["maps"], id_prefix="maps")

MapData = Annotated[Json, Field(description="Its fields are on the manual's page about maps.")]
BINARY = "application/octet-stream"


class MapRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")


class PictureRequest(MapRequest):
    preset: str | None = None
    options: Json | None = None
    seed: int | None = Field(None, gt=0, lt=MAP_SEEDS, description="Left out, it is random.")


class GivenMap(MapRequest):
    game: str
    map: MapData


class MapOverRules(GivenMap):
    preset: str | None = None
    options: Json | None = None


class NewMap(GivenMap):
    name: str


class MapChange(MapRequest):
    """What is left out stays as it is."""

    name: str | None = None
    map: MapData | None = None


class PicturedMap(ResponseSchema):
    seed: int
    kind: MapKind
    """`chosen`: `pin` gives a match this map. `sample`: fog keeps the real one secret."""
    view: View
    map: MapData
    pin: Json
    """The options to add, for a match on this very map."""
    varies: bool
    """Whether another seed may give another picture."""
    notes: list[Localized]


class MapFromFile(ResponseSchema):
    map: MapData
    notes: list[Localized]


class ReviewedMap(ResponseSchema):
    sides: int
    """How many sides it gives troops to."""
    warnings: list[Localized]
    cut_off: list[int]
    """The land that the first side cannot reach."""


class OptionsForMap(ResponseSchema):
    options: Json
    notes: list[Localized]


class ListedMap(ResponseSchema):
    id: str
    game: str
    name: str
    saved_at: Timestamp


class WholeMap(ListedMap):
    map: MapData
    view: View
    yours: bool


class OwnMaps(ResponseSchema):
    maps: list[ListedMap]


@router.post("games/{name}/map", response=PicturedMap)
def picture_map(request: HttpRequest, name: str, asked: PictureRequest) -> Json:
    """One of the maps that these rules make."""
    rules, seed = saving.rules_of(name), asked.seed or 1 + secrets.randbelow(MAP_SEEDS - 1)
    options = offered_game(name).configure(asked.preset, asked.options)
    return {"seed": seed, **in_map_worker(rules.picture, options, seed)._asdict()}


@router.post("maps/review", response=ReviewedMap)
def review_map(request: HttpRequest, given: GivenMap) -> Json:
    """Whether a map's sides can reach each other."""
    return in_map_worker(saving.rules_of(given.game).review, given.map)._asdict()


@router.post("maps/options", response=OptionsForMap)
def options_for_map(request: HttpRequest, given: MapOverRules) -> Json:
    """The options for a match on a map, and what had to change for it."""
    base = offered_game(given.game).configure(given.preset, given.options)
    options, notes = in_map_worker(saving.rules_of(given.game).lay_over, base, given.map)
    return {"options": options.model_dump(mode="json"), "notes": notes}


@router.post("maps/read", response=MapFromFile)
def read_map(request: HttpRequest, game: Form[str], file: File[UploadedFile]) -> Json:
    """The map in a file of the original game, and what was left out of it."""
    signed_in(request)
    found, notes = in_map_worker(saving.rules_of(game).read, read_upload(file))
    return {"map": found, "notes": notes}


@router.post("maps/file", **file_answer(BINARY))
def export_map(request: HttpRequest, given: GivenMap) -> HttpResponse:
    """A map as a file of the original game."""
    return _download(given.game, "", given.map)


@router.get("maps", response=OwnMaps)
def list_maps(request: HttpRequest) -> Json:
    """The caller's own maps, the last saved first."""
    own = saving.visible().filter(owner=signed_in(request)).defer("map")
    return {"maps": [_listed(saved) for saved in own]}


@router.post("maps", response=WholeMap)
def add_map(request: HttpRequest, new: NewMap) -> Json:
    """Save a map. It need not be playable yet."""
    return whole(request, saving.add(signed_in(request), new.game, new.name, new.map))


@router.get("maps/{map_id}", response=WholeMap)
def get_map(request: HttpRequest, map_id: str) -> Json:
    """A saved map, for anyone who has its id."""
    return whole(request, saving.find(map_id))


@router.post("maps/{map_id}", response=WholeMap)
def change_map(request: HttpRequest, map_id: str, new: MapChange) -> Json:
    """Rename a map of your own, or save over it."""
    return whole(request, saving.change(signed_in(request), map_id, new.name, new.map))


@router.post("maps/{map_id}/remove", response=Empty)
def remove_map(request: HttpRequest, map_id: str) -> Json:
    """Delete a map of your own. Matches on it are not affected."""
    saving.remove(signed_in(request), map_id)
    return {}


@router.get("maps/{map_id}/file", **file_answer(BINARY))
def download_map(request: HttpRequest, map_id: str) -> HttpResponse:
    """A saved map as a file of the original game."""
    saved = saving.find(map_id)
    return _download(saved.game, saved.name, saved.map)


def whole(request: HttpRequest, saved: SavedMap) -> Json:
    view, yours = saving.rules_of(saved.game).view(saved.map), saved.owner_id == request.user.pk
    return {**_listed(saved), "map": saved.map, "view": view, "yours": yours}


def _listed(saved: SavedMap) -> Json:
    saved_at = saved.saved_at.isoformat()
    return {"id": saved.id, "game": saved.game, "name": saved.name, "saved_at": saved_at}


def _download(game: str, name: str, given: Json) -> HttpResponse:
    rules = saving.rules_of(game)
    filename = (slugify(name, allow_unicode=True) or "map") + rules.file_ending
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(rules.export(given), content_type=BINARY, headers=headers)

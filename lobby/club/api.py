"""The HTTP routes for house presets."""

from django.http import HttpRequest

from games.engine import Json
from games.web.api_router import ApiRouter, Empty, ResponseSchema
from games.web.match_schemas import Clock
from lobby.callers import signed_in
from lobby.club import house_presets
from lobby.club.house_presets import NewHousePreset

router = ApiRouter(tags=["club"])


class SavedPreset(ResponseSchema):
    id: int
    name: str
    game: str
    preset: str
    options: Json
    """Those that differ from the preset's."""
    clock: Clock | None


class HousePresets(ResponseSchema):
    presets: list[SavedPreset]


@router.get("house-presets", response=HousePresets)
def list_house_presets(request: HttpRequest) -> Json:
    """The rules and clocks that this site recommends, oldest first."""
    return {"presets": house_presets.offered()}


@router.post("house-presets", response=SavedPreset)
def save_house_preset(request: HttpRequest, new: NewHousePreset) -> Json:
    """Save rules and a clock under a name. For staff and chosen organisers."""
    return house_presets.facts(house_presets.save(signed_in(request), new))


@router.post("house-presets/{int:preset_id}/remove", response=Empty)
def remove_house_preset(request: HttpRequest, preset_id: int) -> Json:
    """Remove a house preset. Matches that were made from it stay as they are."""
    house_presets.remove(signed_in(request), preset_id)
    return {}

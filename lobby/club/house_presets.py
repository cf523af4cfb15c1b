"""Rules and clocks that the club has saved, to lead the lobby."""

from pydantic import BaseModel, ConfigDict, Field

from games.engine import Json, Refused, Text
from games.policy.time_control import Control
from games.site_games import offered_game
from lobby.club.models import HousePreset
from lobby.club.site import changing_site, current_site
from lobby.models import Player
from lobby.typed_text import clean_saved_name

MOST_PRESETS = 12
NAME_LENGTH = 40


class NewHousePreset(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(max_length=NAME_LENGTH)
    game: str
    preset: str | None = None
    options: Json | None = None
    clock: Control | None = None


def offered() -> list[Json]:
    """Those of a withdrawn game are kept, and come back with it."""
    site = current_site()
    return [facts(each) for each in site.house_presets if site.offers(each.game)]


def for_page(user: object) -> Json:
    """What static/js/lobby/house.js reads."""
    site = current_site()
    return {"presets": offered() if site.may_play(user) else [], "editable": site.is_official(user)}


def facts(saved: HousePreset) -> Json:
    names = ("id", "name", "game", "preset", "options", "clock")
    return {name: getattr(saved, name) for name in names}


def save(person: Player, new: NewHousePreset) -> HousePreset:
    """Saving the very same again gives the first one. Raises `Refused`."""
    _check_official(person)
    name, terms = _clean_name(new.name), _terms(new)
    with changing_site():
        if same := HousePreset.objects.filter(name=name).first():
            if any(getattr(same, key) != value for key, value in terms.items()):
                why = Text("Another house preset has that name. Remove it, or choose another.")
                raise Refused("bad_name", why)
            return same
        if HousePreset.objects.count() >= MOST_PRESETS:
            why = Text("A site may have %(most)s house presets. Remove one.", most=MOST_PRESETS)
            raise Refused("too_many_presets", why)
        return HousePreset.objects.create(name=name, **terms)


def remove(person: Player, preset_id: int) -> None:
    _check_official(person)
    with changing_site():
        if not HousePreset.objects.filter(id=preset_id).delete()[0]:
            raise Refused("not_found", Text("There is no such house preset."))


def _check_official(person: Player) -> None:
    if not current_site().is_official(person):
        raise Refused("forbidden", Text("Only staff and chosen organisers keep the house presets."))


def _clean_name(typed: str) -> str:
    return clean_saved_name(typed, NAME_LENGTH, Text("Give the house preset a name."))


def _terms(new: NewHousePreset) -> Json:
    game = offered_game(new.game)
    if new.clock and game.realtime:
        why = Text("%(game)s is played in real time, with no clock.", game=game.title)
        raise Refused("bad_clock", why)
    chosen = game.configure(new.preset, new.options).model_dump(mode="json")
    standard = game.configure(new.preset).model_dump(mode="json")
    return {
        "game": game.name,
        "preset": new.preset or next(iter(game.presets)),
        "options": {name: value for name, value in chosen.items() if value != standard.get(name)},
        "clock": new.clock.as_json() if new.clock else None,
    }

"""A state as JSON, and back."""

from games.engine import Json, Outcome, Rng
from games.xbattle.options import Options
from games.xbattle.state import Gesture, Mark, Sample, Standing, State, Town

_LISTS = ("level", "growth", "owner", "troops", "vectors", "reserve", "idle", "out", "table")
_COUNTS = ("tick", "rotor", "orders")
_RECORDS = {"towns": Town, "standing": Standing, "gestures": Gesture}


def dump(state: State) -> Json:
    return {
        **{name: list(getattr(state, name)) for name in _LISTS},
        **{name: getattr(state, name) for name in _COUNTS},
        **{name: [[key, *it] for key, it in getattr(state, name).items()] for name in _RECORDS},
        "left": list(state.left),
        "built": list(state.built),
        "rng": state.rng.dump(),
        "attackers": [[cell, list(forces.items())] for cell, forces in state.attackers.items()],
        "capitals": list(state.capitals.items()),
        "fired": sorted(state.fired),
        "marks": [[[cell, *mark] for cell, mark in marks.items()] for marks in state.marks],
        "known_levels": list(state.known_levels.items()),
        "known_towns": list(state.known_towns.items()),
        "dominance": state.dominance,
        "samples": [list(sample) for sample in state.samples],
        "outcome": state.outcome.as_json() if state.outcome else None,
    }


def load(options: Options, data: Json, rules_version: int) -> State:
    state = State(options, Rng.load(data["rng"]), rules_version)
    for name in _LISTS:
        setattr(state, name, list(data[name]))
    for name in _COUNTS:
        setattr(state, name, data[name])
    for name, record in _RECORDS.items():
        setattr(state, name, {key: record(*fields) for key, *fields in data[name]})
    state.left = list(data.get("left", ()))
    state.built = list(data.get("built", state.built))
    state.attackers = {cell: dict(forces) for cell, forces in data["attackers"]}
    state.capitals = dict(data["capitals"])
    state.fired = set(data["fired"])
    state.marks = [{cell: Mark(*mark) for cell, *mark in marks} for marks in data["marks"]]
    state.known_levels = dict(data["known_levels"])
    state.known_towns = dict(data["known_towns"])
    state.dominance = tuple(data["dominance"]) if data["dominance"] else None
    state.samples = [Sample(*sample) for sample in data["samples"]]
    state.outcome = Outcome.from_json(data["outcome"]) if data["outcome"] else None
    return state

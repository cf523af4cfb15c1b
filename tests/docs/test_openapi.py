import re

import orjson
import pytest

from config.urls import api
from games import matches
from games.engine import FULL
from games.models import Match
from games.storage import replays
from games.web.api_router import Error, ResponseSchema
from games.web.match_schemas import Seated
from tests.lobby.api_client import Person
from tests.lobby.members import account, finished
from tests.support import ROOT
from tests.support.matches import RED_ARMY, barrage, move
from tests.support.processes import wait_until
from tests.support.setups import BARRAGE


@pytest.fixture(scope="module")
def document(server):
    return server.client().get("openapi.json")


def operations(document):
    return {
        f"{method.upper()} {path.removeprefix('/api/v1/')}": operation
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


def subclasses(model):
    return {each for child in model.__subclasses__() for each in (child, *subclasses(child))}


def answer_models():
    """The model that the document names for each route's answer."""
    models = {model.__name__: model for model in subclasses(ResponseSchema)}
    return {
        route: models[re.search(r"schemas/(\w+)", str(operation["responses"][200]))[1]]
        for route, operation in operations(api.get_openapi_schema()).items()
        if "application/json" in operation["responses"][200]["content"]
    }


def test_no_two_answers_share_a_name_in_the_document():
    assert len({model.__name__ for model in subclasses(ResponseSchema)}) == len(
        subclasses(ResponseSchema)
    )


def test_every_route_has_a_summary_and_the_shapes_of_its_answer_and_refusals(document):
    shapes = document["components"]["schemas"]
    for route, operation in operations(document).items():
        assert operation["summary"], route
        assert operation["security"] == [{"Caller": []}, {}], route
        for status in ("200", "default"):
            assert "content" in operation["responses"][status], route
    assert set(re.findall(r"#/components/schemas/(\w+)", str(document))) <= shapes.keys()


def test_every_route_is_named_in_the_manual(document):
    manual = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
    manual = manual.replace("`.../cancel", "`POST challenges/ID/cancel")
    patterns = [re.sub(r"\{\w+\}", "[A-Z]+", route) for route in operations(document)]
    patterns = [pattern.replace(" ", " (/api/v1/)?") + r"[ ?`]" for pattern in patterns]
    assert [pattern for pattern in patterns if not re.search(pattern, manual)] == []


def test_real_answers_have_the_shapes_that_are_published(server):
    duel = barrage(server, clock={"base": 60})
    red, blue = duel.clients
    models, checked = answer_models(), set()

    def ask(route, client=red, body=None, files=None, query=None, **parts):
        method, path = route.format(**{"match_id": duel.id, **parts}).split()
        response = client.http.request(
            method, f"/api/v1/{path}", json=body, files=files, params=query
        )
        assert response.is_success, response.text
        models[route].model_validate_json(response.content, strict=True, extra="forbid")
        checked.add(route)
        return response.json()

    ask("POST matches/{match_id}/chat", body={"text": "Good luck"})
    duel.first.play(move("A4-A7"))
    for route in models:
        if route.startswith("GET matches/"):
            ask(route)
    ask("POST matches/{match_id}/notes", body={"path": "4/J4-J5"})
    assert ask("GET matches/{match_id}/notes")["notes"]
    ask("DELETE matches/{match_id}/notes", query={"path": "4/J4-J5"})
    record = red.http.get(f"/api/v1/matches/{duel.id}/record").content
    ask("POST records", files={"file": record})
    job = ask("POST imports", files={"file": record})["id"]
    wait_until(lambda: ask("GET imports/{import_id}", import_id=job)["status"] == "done")
    ask("POST imports/{import_id}/stop", import_id=job)
    (kept,) = ask("GET archive")["games"]
    for action in ("open", "remove"):
        ask(f"POST archive/{{game_id}}/{action}", game_id=kept["id"])
    ask("POST games/{name}/options", name="xbattle", files={"file": ("a.xbo", b"-hex")})
    ask("POST games/{name}/sides", name="rampart", body={})

    server.manage("bot_account", "Shapely")
    ask("GET players/{username}", username="Shapely")
    ask("GET leaderboard/{game}", game="stratego")
    rematch = red.post(f"matches/{duel.id}/rematch")["id"]
    assert ask("GET challenges", blue)["incoming"]
    assert ask("GET lobby/yours")["matches"]
    ask("POST challenges/{match_id}/decline", blue, match_id=rematch)
    (notice,) = ask("GET lobby/yours")["notices"]
    ask("POST lobby/notices/dismiss", body={"ids": [notice["id"]]})
    challenge = red.post("challenges", to="Shapely", game="stratego")["id"]
    ask("POST challenges/{match_id}/cancel", match_id=challenge)

    crowded = red.create("xbattle", options={"sides": 4})
    ask("POST matches/{match_id}/seats/{number}/bot", match_id=crowded, number=1, body={})
    ask("POST matches/{match_id}/seats/{number}/close", match_id=crowded, number=2)
    ask("POST matches/{match_id}/leave", match_id=crowded)
    practice = red.create("stratego", preset="barrage", bot="easy")
    red.connect(practice).play({"type": "setup", "pieces": RED_ARMY})
    ask("POST matches/{match_id}/hint", match_id=practice)

    for route in ("POST positions", "POST positions/check"):
        ask(route, body={"game": "cathedral", "position": {"pieces": [], "turn": 0}})

    target = {"match": duel.id, "seat": 1}
    ask("POST reports", body={**target, "reason": "other"})
    block = ask("POST blocks", body=target)
    for route in ("games", "matches", "history", "blocks", "lobby/online"):
        ask(f"GET {route}")
    ask("POST blocks/{block_id}/remove", block_id=block["id"])

    organiser = server.client(server.manage("bot_account", "Arbiter").split()[-1])
    terms = {"name": "Cup", "game": "cathedral", "format": "knockout"}
    cup = ask("POST tournaments", organiser, terms)["id"]

    def at_cup(action, client=organiser, body=None, **parts):
        route = f"POST tournaments/{{tournament_id}}/{action}"
        ask(route, client, body, tournament_id=cup, **parts)

    for player in (red, blue, server.guest(), server.guest()):
        at_cup("join", player)
    for action in ("start", "hold", "release"):
        at_cup(action)
    pairing = red.get(f"tournaments/{cup}")["rounds"][0][0]
    at_cup("pairings/{pairing_id}/forfeit", body={"seats": [0]}, pairing_id=pairing["id"])
    at_cup("pairings/{pairing_id}/correct", body={"result": "first"}, pairing_id=pairing["id"])
    at_cup("entrants/{entrant_id}/remove", entrant_id=pairing["entrants"][1])
    at_cup("withdraw", blue)
    at_cup("finish")
    at_cup("chat", body={"text": "Well played"})
    ask("GET tournaments/{tournament_id}/chat", tournament_id=cup)
    for route in ("tournaments", "tournaments/{tournament_id}", "tournaments/{tournament_id}/you"):
        ask(f"GET {route}", tournament_id=cup)
    cup = organiser.post("tournaments", **terms | {"format": "arena"})["id"]
    at_cup("bots", body={"fill_to": 2})
    for action in ("join", "start", "pause", "finish"):
        at_cup(action)

    room = ask("POST rooms", red)

    def in_room(action, client=red, body=None, **parts):
        return ask(f"POST rooms/{{room_id}}/{action}", client, body, room_id=room["id"], **parts)

    friend = in_room("join", blue)["you"]
    in_room("game", body={"game": "cathedral", "clock": {"base": 300}})
    in_room("shuffle")
    red.connect(in_room("start")["match"]).play({"type": "resign"})
    in_room("sit-out", blue)
    for seat, sitter in enumerate(({"member": room["you"]}, {"bot": "easy"})):
        in_room("seats/{seat}", body=sitter, seat=seat)
    for action in ("start", "stop", "clear-score"):
        in_room(action)
    in_room("chat", body={"text": "Again?"})
    for route in ("rooms", "rooms/{room_id}", "rooms/{room_id}/chat"):
        ask(f"GET {route}", red, room_id=room["id"])
    in_room("members/{member_id}/host", member_id=room["you"])
    in_room("members/{member_id}/remove", member_id=friend)
    in_room("leave")

    server.manage("site", "chosen_organisers=Arbiter")
    wait_until(lambda: organiser.http.post("/api/v1/house-presets/0/remove").status_code == 404)
    terms = {"name": "Blitz", "game": "cathedral", "clock": {"base": 180}}
    saved = ask("POST house-presets", organiser, terms)
    assert ask("GET house-presets")["presets"] == [saved]
    ask("POST house-presets/{preset_id}/remove", organiser, preset_id=saved["id"])

    typed = {"game": "stratego", "text": BARRAGE}
    ask("POST setups/review", body=typed)
    setup = ask("POST setups", body={**typed, "name": "Corner"})
    ask("POST setups/{setup_id}", body={"name": "Fort"}, setup_id=setup["id"])
    assert ask("GET setups")["setups"][0]["results"]
    ask("POST setups/{setup_id}/remove", setup_id=setup["id"])
    ask("GET players/{username}/insight/{game}", username="Shapely", game="stratego")

    drawn = {"game": "xbattle", "map": ask("POST games/{name}/map", name="xbattle", body={})["map"]}
    for route in ("POST maps/review", "POST maps/options"):
        ask(route, body=drawn)
    board = red.http.post("/api/v1/maps/file", json=drawn).content
    sent = {"game": (None, "xbattle"), "file": ("level1", board)}
    assert ask("POST maps/read", files=sent)["map"] == drawn["map"]
    map_id = ask("POST maps", body={**drawn, "name": "Lakes"})["id"]
    ask("POST maps/{map_id}", body={"name": "Fens"}, map_id=map_id)
    for route in ("GET maps", "GET maps/{map_id}", "POST maps/{map_id}/remove"):
        ask(route, map_id=map_id)

    ask("POST guests")
    ask("GET account")
    ask("POST account", body={"name": "Ruby"})
    assert checked >= {route for route, model in models.items() if model is not Seated}
    Error.model_validate(red.http.get("/api/v1/matches/nowhere").json(), extra="forbid")


def test_a_schema_passes_an_answer_on_byte_for_byte(client, db):
    """It drops no field, fills in no default, and keeps key order and the form of numbers."""
    match = finished(account("Ann"), account("Bob"))
    waiting = Match.objects.get(id=Person("Cleo").create(clock={"base": 60}))
    slow = Match.objects.get(id=Person("Dan").create(clock={"days": 3}))
    built = {
        **{each.id: matches.facts(each, None) for each in (match, waiting, slow)},
        f"{match.id}/record": replays.record(match, None),
        f"{match.id}/events": replays.events(match, FULL),
        f"{match.id}/frames": replays.frames(match, FULL, 0, None),
    }
    for path, answer in built.items():
        assert client.get(f"/api/v1/matches/{path}").content == orjson.dumps(answer)

import json
import random
import re
from urllib.parse import quote

import pytest

from games.engine.registry import GAMES, get_game
from tests.malformed.damage import ODD, damage_bytes, damage_json
from tests.support import RAISED_LIMITS
from tests.support.matches import barrage, move

TRIES = 12
PLAUSIBLE = {"game": "stratego", "level": "easy", "name": "stratego", "text": "Hello"}
EXAMPLES = {"integer": 1, "number": 1, "string": "a", "boolean": False, "object": {}, "array": []}


def example(document, schema, name=""):
    """A value that passes the first checks, so that damage reaches the code behind them."""
    schema = (schema.get("anyOf") or schema.get("allOf") or [schema])[0]
    if "$ref" in schema:
        return example(document, document["components"]["schemas"][schema["$ref"].split("/")[-1]])
    if "properties" in schema:
        fields = schema["properties"].items()
        return {key: part.get("default", example(document, part, key)) for key, part in fields}
    return PLAUSIBLE.get(name, schema.get("enum", [EXAMPLES.get(schema.get("type"))])[0])


def as_text(value):
    return quote(str(value), safe="", errors="replace")


def test_no_route_of_the_api_answers_damaged_input_with_an_error_of_its_own(
    make_server, postgres_url
):
    """On PostgreSQL, which is stricter than SQLite about NULs, lengths and large numbers."""
    server = make_server(DATABASE_URL=postgres_url, **RAISED_LIMITS)
    dice, playing, finished = random.Random(1), barrage(server), barrage(server)
    finished.first.play(move("A4-A7"))
    document = server.client().get("openapi.json")
    statuses = set()
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            content = route.get("requestBody", {}).get("content", {})
            body = example(document, content.get("application/json", {}).get("schema", {}))
            for attempt in range(TRIES):
                duel = dice.choice((playing, finished))
                values = {
                    each["name"]: example(document, each["schema"], each["name"])
                    for each in route["parameters"]
                } | {"match_id": duel.id}
                if attempt % 3 == 0 or not body:
                    values[dice.choice(list(values))] = dice.choice(ODD)
                url = re.sub(r"{(\w+)}", lambda found, v=values: as_text(v[found[1]]), path)
                url += "?" + "&".join(f"{key}={as_text(value)}" for key, value in values.items())
                data = json.dumps(damage_json(dice, body) if attempt % 3 else body).encode()
                data = damage_bytes(dice, data) if attempt % 6 == 5 else data
                answer = duel.clients[0].http.request(method, url, content=data)
                assert answer.status_code < 500, (method, url[:200], data[:200])
                statuses.add(answer.status_code)
    assert {200, 400, 404} <= statuses
    playing.first.play(move("E4-E5"))


@pytest.mark.parametrize("name", list(GAMES))
def test_damaged_options_are_refused_or_make_a_match_that_opens(server, name):
    dice, client = random.Random(name), server.guest()
    options = get_game(name).configure().model_dump(mode="json")
    for _ in range(60):
        wish = {"game": name, "options": damage_json(dice, options)}
        answer = client.http.post("/api/v1/matches", content=json.dumps(wish))
        assert answer.status_code in (200, 400), wish
        if answer.is_success:
            client.connect(answer.json()["id"]).close()
            client.post(f"matches/{answer.json()['id']}/leave")

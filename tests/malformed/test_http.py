import json
import random
import re
from contextlib import contextmanager
from urllib.parse import quote

import pytest

from games.engine.registry import GAMES, get_game
from tests.malformed.damage import ODD, damage_bytes, damage_json
from tests.malformed.fuzzing import fuzz, stock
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


@pytest.fixture(scope="module")
def stocked(lasting_server, _postgres):
    """On PostgreSQL, which is stricter than SQLite about NULs, lengths and large numbers."""
    database = (_postgres if _postgres.running else _postgres.start()).new_database()
    with contextmanager(lasting_server)(DATABASE_URL=database) as server:
        yield server, *stock(server)


def test_schemathesis_finds_no_error_and_no_answer_that_breaks_the_document(stocked):
    _, owner, real_values = stocked
    done = fuzz(owner, real_values, 1, "--phases", "fuzzing", "--max-examples", 2)
    assert done.returncode == 0, done.stdout + done.stderr


def test_no_route_of_the_api_answers_damaged_input_with_an_error_of_its_own(stocked):
    """Schemathesis sends no broken JSON, and seldom a value as odd as these."""
    server, _, _ = stocked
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


def test_a_form_with_no_parts_is_refused_by_the_site_and_not_by_twisted(server):
    form = {"Content-Type": "multipart/form-data; boundary=x"}
    answer = server.guest().http.post("/api/v1/records", content=b"--x--\r\n", headers=form)
    assert answer.json()["code"] == "bad_request"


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

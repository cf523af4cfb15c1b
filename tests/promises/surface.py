"""Lists what programs can depend on, a line each. Run it to pin what a change has added."""

import inspect
import os
import re
import tempfile
from dataclasses import fields
from importlib import import_module
from pathlib import Path

import django

from tests.promises.socket_surface import SETTINGS, socket_surface
from tests.support import ROOT, Server

PINNED = Path(__file__).with_name("surface.txt")
PACKAGES = ("games.engine", "games.cathedral", "siegehall", "siegehall.testing")
DJANGOS_COMMANDS = ("makemessages", "runserver")
"""We adjust these, but their flags are Django's and Daphne's to change."""
FUNCTIONS = {
    "games.engine.arena": ["play_match"],
    "games.engine.bot": ["Situation"],
    "games.engine.common": ["StrictModel"],
    "games.engine.records": ["read_record", "replay", "write_record"],
    "games.engine.registry": ["GAMES", "all_games", "get_game"],
    "games.engine.table": ["Table"],
}


def schema_lines(where, schema, definitions):
    """A line for each field and each choice, through every `$ref` and union."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rsplit("/", 1)[1]]
    for part in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from schema_lines(where, part, definitions)
    if isinstance(schema.get("items"), dict):
        yield from schema_lines(f"{where}[]", schema["items"], definitions)
    if isinstance(schema.get("additionalProperties"), dict):
        yield from schema_lines(f"{where}.*", schema["additionalProperties"], definitions)
    for choice in schema.get("enum", ()):
        yield f"{where}={choice}"
    properties = dict(schema.get("properties", {}))
    if kind := properties.get("type", {}).get("const"):
        del properties["type"]
        where = f"{where} {kind}"
        yield where
    for name, part in properties.items():
        yield f"{where}.{name}"
        yield from schema_lines(f"{where}.{name}", part, definitions)


def adapter_lines(where, schema):
    return schema_lines(where, schema, schema.get("$defs", {}))


def routes(patterns, prefix="/"):
    for pattern in patterns:
        path = prefix + re.sub(r"<[^>]*>", "*", str(pattern.pattern))
        if path in ("/admin/", "/api/v1/") or not hasattr(pattern, "url_patterns"):
            yield f"page {path}"
        else:
            yield from routes(pattern.url_patterns, path)


def http():
    from config import urls

    yield from routes(urls.urlpatterns)
    document = urls.api.get_openapi_schema()
    schemas = document["components"]["schemas"]
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            yield (where := f"{method.upper()} {path}")
            yield f"{where} id {route['operationId']}"
            yield from (f"{where} ?{p['name']}" for p in route["parameters"] if p["in"] == "query")
            for body in route.get("requestBody", {}).get("content", {}).values():
                yield from schema_lines(f"{where} body", body["schema"], schemas)
            for status, name in ((200, "answer"), ("default", "refusal")):
                body = next(iter(route["responses"][status]["content"].values()))
                yield from schema_lines(f"{where} {name}", body["schema"], schemas)


def commands():
    from django.core.management import BaseCommand, get_commands, load_command_class

    from games.limits import Limits

    def flags(command):
        actions = command.create_parser("", "")._actions
        return {flag for each in actions for flag in each.option_strings or [each.dest.upper()]}

    for name, app in get_commands().items():
        if app.startswith(("games", "lobby")) and name not in DJANGOS_COMMANDS:
            yield f"command {name}"
            own = flags(load_command_class(app, name)) - flags(BaseCommand())
            yield from (f"command {name} {flag}" for flag in own)
    yield from (f"limit {field.name}" for field in fields(Limits))


def settings():
    """The environment variables that the source reads, and the figures that it exports."""
    from prometheus_client import REGISTRY

    for package in ("config", "games"):
        for path in (ROOT / package).rglob("*.py"):
            names = re.findall(r'"(SIEGEHALL_\w*[A-Z]|DATABASE_URL|REDIS_URL)"', path.read_text())
            yield from (f"setting {name}" for name in names)
    yield from (f"metric {each.name}" for each in REGISTRY.collect() if "siegehall" in each.name)


def sockets():
    from games.engine.common import COMMON_ACTIONS
    from games.engine.registry import all_games
    from games.hosting.deliveries import Close
    from games.sockets import messages

    yield from adapter_lines("message", messages.MATCH_MESSAGES.json_schema())
    yield from (f"close {close.value} {close.name}" for close in Close)
    yield from adapter_lines("action", COMMON_ACTIONS.json_schema())
    for game in all_games():
        yield from adapter_lines(f"{game.name} action", game.actions.json_schema())
        yield from adapter_lines(f"{game.name} options", game.options_model.model_json_schema())
        yield from (f"{game.name} preset {name}" for name in game.presets)
        yield from (f"{game.name} bot {level}" for level in game.bots())
        views = [game.view(game.start(game.configure(name), 1), 0) for name in game.presets]
        yield from (f"{game.name} view.{key}" for view in views for key in view)


def python():
    names = {**{name: import_module(name).__all__ for name in PACKAGES}, **FUNCTIONS}
    for module, public in names.items():
        for name in public:
            thing = getattr(import_module(module), name)
            yield f"python {module}.{name}"
            members = vars(thing).items() if inspect.isclass(thing) else [("", thing)]
            for key, member in members:
                if key.startswith("_") and key != "__init__":
                    continue
                if inspect.isfunction(member):
                    for place, argument in enumerate(inspect.signature(member).parameters):
                        yield f"python {module}.{name}.{key}".rstrip(".") + f"({place}: {argument})"
                elif key:
                    yield f"python {module}.{name}.{key}"


def surface(server):
    return {*http(), *commands(), *settings(), *sockets(), *python(), *socket_surface(server)}


def pinned():
    return set(PINNED.read_text().splitlines())


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with tempfile.TemporaryDirectory() as folder:
        running = Server(folder, **SETTINGS).start()
        try:
            lines = pinned() | surface(running)
        finally:
            running.close_clients()
            running.stop()
    PINNED.write_text("".join(f"{line}\n" for line in sorted(lines)))

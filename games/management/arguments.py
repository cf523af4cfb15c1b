"""Command-line arguments that several commands take."""

import json
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any


def _option(text: str) -> tuple[str, Any]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not key or not equals:
        raise ArgumentTypeError(f"write {text!r} as KEY=VALUE")
    try:
        return key, json.loads(value)
    except (ValueError, RecursionError):
        return key, value


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def add_option_and_json(parser: ArgumentParser) -> None:
    """Adds `--option`, as pairs in `overrides`, and `--json`, as `as_json`."""
    parser.add_argument(
        "--option",
        dest="overrides",
        metavar="KEY=VALUE",
        type=_option,
        action="append",
        default=[],
        help="set one of the game's options, as JSON or plain text; may be repeated",
    )
    parser.add_argument("--json", dest="as_json", action="store_true", help="print JSON lines")

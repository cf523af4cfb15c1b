"""Pydantic's reasons for refusing a value, in its own English words but marked for translation."""

from collections.abc import Mapping
from typing import Any

from games.engine.text import PluralText, Text

_NOT_A_LIST = Text("Input should be a valid list")
_FIXED = {
    "missing": Text("Field required"),
    "extra_forbidden": Text("Extra inputs are not permitted"),
    "bool_type": Text("Input should be a valid boolean"),
    "bool_parsing": Text("Input should be a valid boolean, unable to interpret input"),
    "int_type": Text("Input should be a valid integer"),
    "int_parsing": Text("Input should be a valid integer, unable to parse string as an integer"),
    "int_from_float": Text("Input should be a valid integer, got a number with a fractional part"),
    "float_type": Text("Input should be a valid number"),
    "float_parsing": Text("Input should be a valid number, unable to parse string as a number"),
    "finite_number": Text("Input should be a finite number"),
    "string_type": Text("Input should be a valid string"),
    "list_type": _NOT_A_LIST,
    "tuple_type": _NOT_A_LIST,
    "dict_type": Text("Input should be a valid dictionary"),
}


def reason_for(error: Mapping[str, Any]) -> str:
    """For one of a `ValidationError`'s `errors()`. A reason that no form can give stays English."""
    facts = error.get("ctx", {})
    for part in getattr(facts.get("error"), "args", ()):
        if isinstance(part, Text):  # One of our own validators raised it.
            return part
    kind = error["type"]
    english: str = error["msg"].removeprefix("Value error, ")[:300]
    return _FIXED.get(kind) or _bound(kind, english) or _other(kind, facts) or english


def _bound(kind: str, english: str) -> Text | None:
    limit = english.rpartition(" ")[2]
    match kind:
        case "greater_than":
            return Text("Input should be greater than %(limit)s", limit=limit)
        case "greater_than_equal":
            return Text("Input should be greater than or equal to %(limit)s", limit=limit)
        case "less_than":
            return Text("Input should be less than %(limit)s", limit=limit)
        case "less_than_equal":
            return Text("Input should be less than or equal to %(limit)s", limit=limit)
    return None


def _other(kind: str, facts: Mapping[str, Any]) -> Text | None:
    match kind:
        case "string_too_short":
            return PluralText(
                "String should have at least %(count)s character",
                "String should have at least %(count)s characters",
                facts["min_length"],
            )
        case "string_too_long":
            return PluralText(
                "String should have at most %(count)s character",
                "String should have at most %(count)s characters",
                facts["max_length"],
            )
        case "too_short":
            return PluralText(
                "Input should have at least %(count)s item",
                "Input should have at least %(count)s items",
                facts["min_length"],
            )
        case "too_long":
            return PluralText(
                "Input should have at most %(count)s item",
                "Input should have at most %(count)s items",
                facts["max_length"],
            )
        case "string_pattern_mismatch":
            return Text("String should match pattern '%(pattern)s'", pattern=facts["pattern"])
        case "literal_error" | "enum":
            others, _, last = facts["expected"].rpartition(" or ")
            if others:
                return Text("Input should be %(others)s or %(last)s", others=others, last=last)
            return Text("Input should be %(value)s", value=last)
        case "datetime_parsing" | "datetime_from_date_parsing" | "date_from_datetime_parsing":
            return Text("Input should be a valid date, as in 2030-12-31 or 2030-12-31T19:30")
    return None

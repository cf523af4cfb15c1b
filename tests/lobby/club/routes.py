"""An address for every URL pattern, whoever adds it."""

import re

from django.urls import URLResolver, get_resolver

METHODS = ("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE", "TRACE")
REGEX_EXAMPLES = {"colour": "123456", "app_label": "lobby", "url": "no-such-list"}


def _example(pattern, values):
    """Fills in `<int:name>` or `(?P<name>...)`. A parameter that is not in `values` is 1."""
    values = {**REGEX_EXAMPLES, **values}
    parameter = r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>"
    filled = re.sub(parameter, lambda it: str(values.get(it[1] or it[2], 1)), str(pattern))
    return re.sub(r"[$^\\]", "", filled)


def addresses(patterns=None, prefix="/", **values):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + _example(each.pattern, values)
        if isinstance(each, URLResolver):
            yield from addresses(each.url_patterns, path, **values)
        else:
            yield path

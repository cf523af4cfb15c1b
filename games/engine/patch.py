"""RFC 7386 merge patches between views."""

from games.engine.values import Json


def diff(old: Json, new: Json) -> Json:
    """The patch that turns `old` into `new`. Neither may hold None."""
    patch: Json = {}
    added = 0
    for key, value in new.items():
        before = old.get(key)
        if before is value or before == value:
            continue
        added += before is None
        if type(value) is dict and type(before) is dict:
            patch[key] = diff(before, value)
        else:
            patch[key] = value
    if len(old) + added != len(new):
        patch.update((key, None) for key in old if key not in new)
    return patch


def merge(old: Json, patch: Json) -> Json:
    """`old` with `patch` applied, as a new dictionary."""
    new = dict(old)
    for key, value in patch.items():
        if value is None:
            new.pop(key, None)
        elif isinstance(value, dict):
            before = old.get(key)
            new[key] = merge(before if isinstance(before, dict) else {}, value)
        else:
            new[key] = value
    return new

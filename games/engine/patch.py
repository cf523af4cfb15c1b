"""RFC 7386 merge patches between views."""

from games.engine.values import Json

Memo = dict[tuple[int, int], tuple[Json, Json, Json]]


def diff(old: Json, new: Json, memo: Memo | None = None) -> Json:
    """The patch that turns `old` into `new`. Neither may hold None.

    Calls that share a `memo` work out once the patches of the parts that their views share.
    """
    patch: Json = {}
    added = 0
    for key, value in new.items():
        before = old.get(key)
        if before is value or before == value:
            continue
        added += before is None
        if type(value) is not dict or type(before) is not dict:
            patch[key] = value
        elif memo is None:
            patch[key] = diff(before, value)
        else:
            pair = (id(before), id(value))
            if pair not in memo:
                memo[pair] = (diff(before, value), before, value)  # Held, so no id is reused.
            patch[key] = memo[pair][0]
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

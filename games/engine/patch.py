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
        if before is value:
            continue
        if type(value) is not dict or type(before) is not dict:
            if before != value:
                added += before is None
                patch[key] = value
        elif memo is not None and (known := memo.get((id(before), id(value)))):
            patch[key] = known[0]
        elif before != value:
            patch[key] = diff(before, value)
            if memo is not None:
                memo[id(before), id(value)] = (patch[key], before, value)  # Held: no id is reused.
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

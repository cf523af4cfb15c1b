"""Says how a list has changed, in few bytes. A merge patch would send all of it again."""

from games.engine import Json

Piece = list[int] | Json


def pieces(old: list[Json], new: list[Json], key: str) -> list[Piece]:
    """`new`, as slices `[start, end]` of `old`, and rows. All rows have the same fields.

    A row leaves out the fields that are the same in the first row of `old`. `key` is the field
    that tells rows apart.
    """
    places = {row[key]: place for place, row in enumerate(old)}
    first = old[0] if old else {}
    found: list[Piece] = []
    for row in new:
        place = places.get(row[key])
        if place is None or old[place] != row:
            found.append({k: v for k, v in row.items() if k not in first or first[k] != v})
        elif found and isinstance(last := found[-1], list) and last[1] == place:
            last[1] += 1
        else:
            found.append([place, place + 1])
    return found

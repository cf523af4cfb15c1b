"""Sets of tiles as bitboards. A spare column ends each row, so that shifts never wrap round."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from games.engine import Rng

WIDTH = 42
HEIGHT = 30
STRIDE = WIDTH + 1
ROW_KEYS = [str(y) for y in range(HEIGHT)]

Point = tuple[int, int]


def tile(x: int, y: int) -> int:
    return 1 << y * STRIDE + x


def box(x: int, y: int, width: int, height: int) -> int:
    """The part of a rectangle that lies on the map."""
    left, right = max(x, 0), min(x + width, WIDTH)
    row = (1 << max(right - left, 0)) - 1 << left
    return sum(row << line * STRIDE for line in range(max(y, 0), min(y + height, HEIGHT)))


EVERYWHERE = box(0, 0, WIDTH, HEIGHT)
BORDER = EVERYWHERE ^ box(1, 1, WIDTH - 2, HEIGHT - 2)
_BLOCKS = {size: box(0, 0, size, size) for size in (2, 3)}


def on_map(x: int, y: int) -> bool:
    return 0 <= x < WIDTH and 0 <= y < HEIGHT


def block(x: int, y: int, size: int = 2) -> int:
    """The tiles of a castle or cannon. If it overhangs the map, some belong to no bank."""
    return _BLOCKS[size] << y * STRIDE + x


def block_corners(tiles: int, size: int = 2) -> int:
    """The top left tile of every block that fits within `tiles`."""
    for _ in range(size - 1):
        pairs = tiles & tiles >> 1
        tiles = pairs & pairs >> STRIDE
    return tiles


def ring(x: int, y: int) -> int:
    """The wall that a castle is given when it is chosen."""
    return plot(x, y) ^ yard(x, y)


def plot(x: int, y: int) -> int:
    """A castle's ring, and all within it."""
    return box(x - 3, y - 3, 8, 8)


def yard(x: int, y: int) -> int:
    return box(x - 2, y - 2, 6, 6)


def points(tiles: int) -> Iterator[Point]:
    """In reading order."""
    while tiles:
        first = tiles & -tiles
        y, x = divmod(first.bit_length() - 1, STRIDE)
        yield x, y
        tiles ^= first


def pick(tiles: int, rng: Rng) -> Point:
    """One of `tiles`, each as likely as another."""
    skip = rng.below(tiles.bit_count())
    index = bisect_right(
        range(tiles.bit_length()), skip, key=lambda i: (tiles & (2 << i) - 1).bit_count()
    )
    return index % STRIDE, index // STRIDE


def union(sets: Iterable[int]) -> int:
    tiles = 0
    for more in sets:
        tiles |= more
    return tiles


def marked(rows: Iterable[str], mark: str) -> int:
    """The tiles that hold `mark`, in rows as wide as the map."""
    digits = bytearray(b"0" * 256)
    digits[ord(mark)] = ord("1")
    return int("\n".join(rows).encode().translate(digits)[::-1], 2)


def draw(walls: int, enclosed: int) -> list[str]:
    """Rows of `#` for a wall, `+` for enclosed ground and `.` for the rest."""
    # Reading binary digits as hexadecimal gives each tile a digit of its own to add in.
    digits = int(f"{walls:b}", 16) + 2 * int(f"{enclosed:b}", 16)
    text = f"{digits:0{STRIDE * HEIGHT}x}"[::-1].translate(_GROUND)
    return [text[start : start + WIDTH] for start in range(0, len(text), STRIDE)]


_GROUND = str.maketrans("012", ".#+")


def beside(tiles: int) -> int:
    """The tiles that share a side with one of `tiles`."""
    return (tiles << 1 | tiles >> 1 | tiles << STRIDE | tiles >> STRIDE) & EVERYWHERE


def grown(tiles: int) -> int:
    """`tiles` and all eight neighbours of each."""
    wide = tiles | tiles << 1 | tiles >> 1
    return (wide | wide << STRIDE | wide >> STRIDE) & EVERYWHERE


def inland(land: int) -> int:
    """The tiles of `land` that a wall on it could enclose: those off its shore and the border."""
    return land & ~(grown(EVERYWHERE ^ land) | BORDER)


def flood(sources: int, through: int) -> int:
    """All that `sources` reach within `through`, by sides or corners."""
    reached = sources & through
    while (further := grown(reached) & through) != reached:
        reached = further
    return reached


def enclosed_by(walls: int) -> int:
    """The tiles, walls aside, that a flood fill from the map's border does not reach."""
    ground = EVERYWHERE ^ walls
    return ground ^ flood(BORDER, ground)


def loose(walls: int) -> int:
    """The walls that share a side with fewer than two others."""
    west, east, north, south = walls << 1, walls >> 1, walls << STRIDE, walls >> STRIDE
    return walls & ~(west & east | north & south | (west | east) & (north | south))

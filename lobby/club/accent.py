"""Turns a club's colour into one shade for each theme that text can be read in."""

import colorsys

Colour = tuple[int, ...]

LEAST_CONTRAST = 4.6
"""WCAG AA asks for 4.5."""
CLOSEST_LIGHT_GROUND = "#ece0c8"
CLOSEST_DARK_GROUND = "#30271e"
"""Of all that an accent meets in site.css, its own buttons' text too, these contrast least."""
LIGHTNESS_STEP = 0.005

STYLES = """\
:root {{ --accent: {light}; }}
:root[data-theme="dark"] {{ --accent: {dark}; }}
@media (prefers-color-scheme: dark) {{ :root:not([data-theme="light"]) {{ --accent: {dark}; }} }}
"""


def stylesheet(accent: str) -> str:
    """`accent` is like `#1e6091`."""
    return STYLES.format(
        light=_readable(accent, CLOSEST_LIGHT_GROUND, -LIGHTNESS_STEP),
        dark=_readable(accent, CLOSEST_DARK_GROUND, LIGHTNESS_STEP),
    )


def _readable(accent: str, ground: str, step: float) -> str:
    """The nearest shade of the same hue that stands out enough, in the direction of `step`."""
    colour, behind = _parse(accent), _luminance(_parse(ground))
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in colour))
    while True:
        ratio = (_luminance(colour) + 0.05) / (behind + 0.05)
        if (ratio if step > 0 else 1 / ratio) >= LEAST_CONTRAST:
            return f"#{bytes(colour).hex()}"
        lightness += step
        colour = tuple(round(255 * p) for p in colorsys.hls_to_rgb(hue, lightness, saturation))


def _parse(colour: str) -> Colour:
    return tuple(bytes.fromhex(colour.removeprefix("#")))


def _luminance(colour: Colour) -> float:
    """WCAG's relative luminance."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)
        for part in (each / 255 for each in colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue

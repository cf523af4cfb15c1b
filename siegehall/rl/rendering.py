"""A game's diagram, as text or as a picture of that text."""

import warnings
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

RENDER_MODES = ("ansi", "human", "rgb_array")
LETTER_WIDTH, LETTER_HEIGHT = 14, 16
PAPER, INK = (250, 246, 236), (40, 36, 32)


def render(diagram: str, mode: str | None, columns: int) -> str | NDArray[np.uint8] | None:
    if mode == "ansi":
        return diagram
    if mode == "rgb_array":
        return _picture(diagram, columns)
    if mode == "human":
        print(diagram, end="\n\n")
    else:
        warnings.warn("Give siegehall.env a render_mode in order to render.", stacklevel=3)
    return None


def _picture(diagram: str, columns: int) -> NDArray[np.uint8]:
    """Lines are cut or padded to `columns`, so that all the frames of a video have one size."""
    lines = (line[:columns].ljust(columns) for line in diagram.splitlines())
    return np.vstack([np.hstack([_letter(letter) for letter in line]) for line in lines])


@cache
def _letter(letter: str) -> NDArray[np.uint8]:
    image = Image.new("RGB", (LETTER_WIDTH, LETTER_HEIGHT), PAPER)
    baseline = (LETTER_WIDTH / 2, LETTER_HEIGHT - 4)
    ImageDraw.Draw(image).text(baseline, letter, INK, ImageFont.load_default(13), anchor="ms")
    return np.asarray(image)

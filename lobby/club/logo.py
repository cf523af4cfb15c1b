"""Reads an uploaded logo. Only its pixels are kept, so nothing else in the file is ever served."""

import io
from typing import IO

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from PIL import Image, ImageOps

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
"""Not SVG, which can hold scripts."""
LONGEST_SIDE = 4096
STORED_SIDE = 256


def read_logo(file: IO[bytes]) -> bytes:
    """The picture as a square PNG, on a clear ground. Raises `ValidationError`."""
    most = settings.LIMITS.upload_bytes
    data = file.read(most + 1)
    if len(data) > most:
        raise ValidationError(gettext("A logo may be %(most)s bytes at most.") % {"most": most})
    try:
        picture = _decode(data)
    except Image.DecompressionBombError:
        why = gettext("A logo may be %(most)s pixels wide and high at most.")
        raise ValidationError(why % {"most": LONGEST_SIDE}) from None
    except (OSError, SyntaxError, ValueError):
        raise ValidationError(gettext("This is not a whole PNG, JPEG, WebP or GIF file.")) from None
    picture.thumbnail((STORED_SIDE, STORED_SIDE))
    side = max(picture.size)
    square = Image.new("RGBA", (side, side))
    square.paste(picture, ((side - picture.width) // 2, (side - picture.height) // 2))
    encoded = io.BytesIO()
    square.save(encoded, "PNG")
    return encoded.getvalue()


def _decode(data: bytes) -> Image.Image:
    with Image.open(io.BytesIO(data), formats=FORMATS) as picture:
        if max(picture.size) > LONGEST_SIDE:
            raise Image.DecompressionBombError
        return ImageOps.exif_transpose(picture).convert("RGBA")

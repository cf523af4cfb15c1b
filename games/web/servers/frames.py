"""WebSocket frames (RFC 6455, section 5.2) of the one kind that nearly every message comes in.

The servers' own parsers cope with every kind, and Daphne's takes twenty times as long.
"""

from collections.abc import Callable
from functools import lru_cache

FINAL, MASKED = 0x80, 0x80
WHOLE_TEXT = FINAL | 0x1
TWO_BYTE_LENGTH, EIGHT_BYTE_LENGTH = 126, 127
MASK_BYTES = 4


@lru_cache(maxsize=1)
def text_frame(text: str) -> bytes:
    """A server's frame. The last is kept, since a broadcast asks for it once for each socket."""
    payload = text.encode()
    size = len(payload)
    if size < TWO_BYTE_LENGTH:
        return bytes((WHOLE_TEXT, size)) + payload
    form, width = (TWO_BYTE_LENGTH, 2) if size < 2**16 else (EIGHT_BYTE_LENGTH, 8)
    return bytes((WHOLE_TEXT, form)) + size.to_bytes(width) + payload


def read_frames(
    data: bytes, on_text: Callable[[str], None], pass_on: Callable[[bytes], None]
) -> bool:
    """Read `data`, which begins at the start of a client's frame, and `pass_on` all but ASCII text.

    False if it met a frame that is incomplete, long, unmasked or a fragment. That and the rest have
    been passed on, and so must all later data be, since it may begin in the middle of a message.
    """
    start = 0
    while start < len(data):
        head = data[start : start + 4]
        if (
            len(head) < 4
            or not head[0] & FINAL
            or not MASKED <= head[1] < MASKED | EIGHT_BYTE_LENGTH
        ):
            break
        size, body = head[1] ^ MASKED, start + 2 + MASK_BYTES
        if size == TWO_BYTE_LENGTH:
            size, body = int.from_bytes(head[2:]), body + 2
        end = body + size
        if end > len(data):
            break
        mask = (data[body - MASK_BYTES : body] * (size // MASK_BYTES + 1))[:size]
        payload = (int.from_bytes(data[body:end]) ^ int.from_bytes(mask)).to_bytes(size)
        if head[0] == WHOLE_TEXT and payload.isascii():
            on_text(payload.decode())
        else:
            pass_on(data[start:end])
        start = end
    else:
        return True
    pass_on(data[start:])
    return False

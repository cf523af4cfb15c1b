"""Frames a text message for the direct pipes, as RFC 6455 has a server do."""

from functools import lru_cache

FINAL_TEXT = 0x81


@lru_cache(maxsize=1)  # A broadcast sends the same text to one socket after another.
def text_frame(text: str) -> bytes:
    """The servers' own serializers take several times as long, and a move needs four frames."""
    payload = text.encode()
    length = len(payload)
    if length < 126:
        return bytes((FINAL_TEXT, length)) + payload
    if length < 2**16:
        return bytes((FINAL_TEXT, 126)) + length.to_bytes(2) + payload
    return bytes((FINAL_TEXT, 127)) + length.to_bytes(8) + payload

"""The direct pipe's framing, against the websockets library's."""

import random

import pytest
from websockets.frames import Frame, Opcode

from games.web.servers.frames import read_frames, text_frame


def from_client(opcode, data, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def read(data):
    seen = []
    return read_frames(data, seen.append, seen.append), seen


@pytest.mark.parametrize("size", [0, 1, 124, 125, 126, 127, 65_534, 65_535, 65_536])
def test_text_is_framed_and_read_at_each_edge_of_the_length_s_forms(size):
    text = "".join(random.Random(size).choices("\0a{\x7f", k=size))
    for sent in (text, text + "é"):
        assert text_frame(sent) == Frame(Opcode.TEXT, sent.encode()).serialize(mask=False)
    frame = from_client(Opcode.TEXT, text.encode())
    assert read(frame) == ((True, [text]) if size < 2**16 else (False, [frame]))


def test_other_whole_frames_are_passed_on_in_their_place():
    kinds = [(Opcode.PONG, b""), (Opcode.BINARY, b"a"), (Opcode.TEXT, "é".encode())]
    others = [from_client(*kind) for kind in kinds]
    text = from_client(Opcode.TEXT, b"{}")
    others.append(bytes([text[0] | 0x40]) + text[1:])  # It claims to be compressed.
    assert read(b"".join([text, *others, text])) == (True, ["{}", *others, "{}"])


def test_from_a_cut_fragmented_or_unmasked_frame_on_all_is_left_to_the_server():
    text = from_client(Opcode.TEXT, b"x" * 200)
    fragment, unmasked = from_client(Opcode.TEXT, b"{", fin=False), text_frame("{ }")
    for rest in (*(text[:cut] for cut in range(1, len(text))), fragment + text, unmasked + text):
        assert read(text + rest) == (False, ["x" * 200, rest])

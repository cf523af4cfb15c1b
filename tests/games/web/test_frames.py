import pytest
from websockets.frames import Frame, Opcode

from games.web.servers.frames import text_frame


@pytest.mark.parametrize("length", [0, 123, 124, 65_533, 65_534, 200_000])
def test_a_frame_is_what_the_websockets_library_would_write(length):
    text = "é" + "x" * length
    assert text_frame(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)

import asyncio

from games.web.servers.frame_writer import FrameWriter
from games.web.servers.frames import text_frame


class Socket:
    def __init__(self):
        self.writes = []

    def write_frames(self, frames):
        self.writes.append(frames)


async def test_each_socket_gets_its_own_frames_in_order_and_in_one_write_for_each_pass():
    writer, mover, watcher = FrameWriter(), Socket(), Socket()
    for socket, text in [(mover, "update"), (watcher, "update"), (mover, "ok")]:
        writer.add(socket, text)
    await asyncio.sleep(0)
    writer.add(mover, "pong")
    await asyncio.sleep(0)
    assert mover.writes == [text_frame("update") + text_frame("ok"), text_frame("pong")]
    assert watcher.writes == [text_frame("update")]


async def test_what_is_flushed_early_is_not_written_again():
    writer, socket = FrameWriter(), Socket()
    writer.add(socket, "closing")
    writer.flush()
    assert socket.writes == [text_frame("closing")]
    await asyncio.sleep(0)
    assert len(socket.writes) == 1


async def test_a_socket_that_raises_is_logged_and_costs_no_other_its_frames(caplog):
    writer, broken, sound = FrameWriter(), Socket(), Socket()
    broken.writes = None
    for socket in (broken, sound):
        writer.add(socket, "update")
    await asyncio.sleep(0)
    assert sound.writes == [text_frame("update")]
    assert "AttributeError" in caplog.text

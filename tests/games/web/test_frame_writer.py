import asyncio

from games.web.servers.frame_writer import UNGATHERED, FrameWriter
from games.web.servers.frames import text_frame


class Socket:
    def __init__(self):
        self.writes = []

    def write_frames(self, frames):
        self.writes.append(frames)


def busy_writer():
    writer = FrameWriter()
    for _ in range(UNGATHERED):
        writer.add(Socket(), "earlier")
    return writer


async def test_a_busy_pass_gathers_each_socket_s_frames_in_order_and_a_quiet_one_does_not_wait():
    writer, mover, watcher = busy_writer(), Socket(), Socket()
    for socket, text in [(mover, "update"), (watcher, "update"), (mover, "ok")]:
        writer.add(socket, text)
    await asyncio.sleep(0)
    writer.add(mover, "pong")
    assert mover.writes == [text_frame("update") + text_frame("ok"), text_frame("pong")]
    assert watcher.writes == [text_frame("update")]


async def test_what_is_flushed_early_is_not_written_again():
    writer, socket = busy_writer(), Socket()
    writer.add(socket, "closing")
    writer.flush()
    assert socket.writes == [text_frame("closing")]
    await asyncio.sleep(0)
    assert len(socket.writes) == 1


async def test_a_socket_that_raises_is_logged_and_costs_no_other_its_frames(caplog):
    writer, broken, sound = busy_writer(), Socket(), Socket()
    broken.writes = None
    for socket in (broken, sound):
        writer.add(socket, "update")
    await asyncio.sleep(0)
    assert sound.writes == [text_frame("update")]
    assert "AttributeError" in caplog.text

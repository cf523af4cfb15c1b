"""A proxy on loopback that puts a delay in front of a test's own server."""

import queue
import socket
import threading
import time
from contextlib import contextmanager, suppress


class DelayProxy:
    """Adds `round_trip` seconds, half in each direction. Use `url` in place of the server's."""

    def __init__(self, server, round_trip):
        self._target, self._delay = ("127.0.0.1", server.port), round_trip / 2
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._sockets = [self._listener]
        self._outward = threading.Lock()
        _start(self._accept)

    @contextmanager
    def held(self):
        """Nothing reaches the server until the block ends."""
        with self._outward:
            yield

    def close(self):
        for end in self._sockets:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def _accept(self):
        while True:
            near, _ = self._listener.accept()
            far = socket.create_connection(self._target)
            self._sockets += [near, far]
            for source, sink, gate in [(near, far, self._outward), (far, near, threading.Lock())]:
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                on_the_way = queue.SimpleQueue()
                _start(self._read, source, on_the_way)
                _start(self._write, on_the_way, sink, gate)

    def _read(self, source, on_the_way):
        try:
            while data := source.recv(65536):
                on_the_way.put((time.monotonic() + self._delay, data))
        finally:
            on_the_way.put(None)

    def _write(self, on_the_way, sink, gate):
        for due, data in iter(on_the_way.get, None):
            time.sleep(max(due - time.monotonic(), 0))
            with gate:
                sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


def _start(work, *args):
    def run():
        with suppress(OSError):  # One end has hung up.
            work(*args)

    threading.Thread(target=run, daemon=True).start()

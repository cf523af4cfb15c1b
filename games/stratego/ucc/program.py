"""Someone else's program, run as a child process."""

import queue
import subprocess
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress

from games.stratego.ucc.protocol import LONGEST_LINE, ProtocolError

GRACE_SECONDS = 2
"""How long a program has to leave after QUIT."""


class Program:
    """Raises `OSError` if the command cannot be run."""

    def __init__(self, command: Sequence[str], env: Mapping[str, str], timeout: float) -> None:
        self._timeout = timeout
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env, bufsize=0
        )
        self._lines: queue.Queue[bytes] = queue.Queue(maxsize=100)
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while line := output.readline(LONGEST_LINE):
                self._lines.put(line)
        self._lines.put(b"")

    def send(self, *lines: str) -> None:
        assert self._process.stdin
        with suppress(OSError):  # If it has gone, `receive` says so.
            self._process.stdin.write("".join(f"{line}\n" for line in lines).encode())

    def receive(self) -> str:
        try:
            line = self._lines.get(timeout=self._timeout)
        except queue.Empty:
            raise ProtocolError(f"The program gave no answer in {self._timeout:g} s.") from None
        if not line:
            raise ProtocolError("The program ended before the match did.")
        return line.decode(errors="replace")

    def close(self) -> None:
        assert self._process.stdin
        self.send("QUIT")
        self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(GRACE_SECONDS)
        self._process.kill()
        self._process.wait()

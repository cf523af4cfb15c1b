"""Child processes that tests start, watch and stop."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SIEGEHALL = [sys.executable, str(ROOT / "manage.py")]
PATIENCE = 60
"""Seconds to wait for what should happen at once. Only a failing test waits this long."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def accepts(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what="the condition", timeout=PATIENCE):
    """Poll until `condition()` is true, and return its value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout} s for {what}")
        time.sleep(0.02)
    return value


def site_env(**env):
    """The environment for a `siegehall` process. tests/settings.py has taken any real site out."""
    changes = {name: str(value) for name, value in env.items()}
    return {**os.environ, "DJANGO_SETTINGS_MODULE": "config.settings", **changes}


def run_siegehall(*args, project=ROOT, **env):
    """Run a command to its end: a CompletedProcess with text `stdout` and `stderr`."""
    command = [sys.executable, project / "manage.py", *map(str, args)]
    return subprocess.run(
        command, env=site_env(**env), capture_output=True, text=True, timeout=3 * PATIENCE
    )


class Service:
    """A process that listens on one loopback port, and keeps that port across restarts."""

    ready_text = ""
    """What it logs once it is serving."""
    stop_signal = signal.SIGTERM

    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.process = None
        self._log_path = self.folder / "log"
        self._log_path.touch()

    def popen_arguments(self):
        raise NotImplementedError

    @property
    def log(self):
        return self._log_path.read_text(errors="replace")

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def start(self, wait=True):
        assert not self.running, "It is already running"
        self._log_start = len(self.log)
        with self._log_path.open("ab") as log:
            self.process = subprocess.Popen(
                **self.popen_arguments(),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self.wait_ready() if wait else self

    def wait_ready(self):
        def settled():
            return not self.running or self.ready_text in self.log[self._log_start :]

        wait_until(settled, f"{type(self).__name__} to start")
        if not self.running:
            raise RuntimeError(f"{type(self).__name__} exited:\n{self.log[self._log_start :]}")
        return self

    def stop(self, how=None):
        """Ask it to stop, and return its exit status."""
        if self.process is None:
            return None
        process = self.process
        process.send_signal(signal.SIGCONT)
        process.send_signal(how or self.stop_signal)
        try:
            return process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        """SIGKILL, for it and its children."""
        if self.process is not None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None

    def restart(self):
        """Stop it if it is running, and start it again on the same port and data."""
        self.stop()
        return self.start()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

"""Ctrl-C, which a terminal sends to a command and to every process that it has started."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from functools import partial

import pytest

from tests.support.processes import PATIENCE, SIEGEHALL, site_env

SLOW_BOT = """
import time
from siegehall import Bot

class Slow(Bot):
    def decide(self, situation):
        print("thinking\\n", end="", flush=True)
        time.sleep(600)
"""


@pytest.fixture
def start(tmp_path):
    """Starts a command in a process group of its own."""
    started = []

    def start(*arguments, **env):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = subprocess.Popen(
            [*SIEGEHALL, *arguments],
            cwd=tmp_path,
            env=site_env(**env),
            text=True,
            process_group=0,
            # Tests that run in the background would pass on an ignored SIGINT.
            preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
            **pipes,
        )
        started.append(command)
        return command

    yield start
    for command in started:
        with command:
            kill_group(command)


def kill_group(command):
    with suppress(ProcessLookupError):
        os.killpg(command.pid, signal.SIGKILL)


def interrupt(command):
    """The command's exit status, and what else it wrote to stderr."""
    os.killpg(command.pid, signal.SIGINT)
    status = command.wait(PATIENCE)
    kill_group(command)  # A bot that is still thinking would keep stderr open.
    return status, command.stderr.read()


def test_ucc_stops_quietly(start):
    command = start("ucc", "--bot", "random")
    print("RED someone 10 10", file=command.stdin, flush=True)
    assert command.stdout.readline()
    assert interrupt(command) == (-signal.SIGINT, "")


def test_ucc_seat_stops_quietly_and_tells_its_program_to_quit(start):
    program = (
        "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN);"
        "print('ready', file=sys.stderr); print(input(), file=sys.stderr)"
    )
    with socket.create_server(("127.0.0.1", 0)) as site:
        url = f"http://127.0.0.1:{site.getsockname()[1]}"
        command = start("ucc_seat", url, "--", sys.executable, "-c", program, SIEGEHALL_TOKEN="t")
        assert command.stderr.readline() == "ready\n"
        with site.accept()[0]:
            assert interrupt(command) == (-signal.SIGINT, "QUIT\n")


def test_the_arena_stops_quietly_and_its_workers_begin_no_more_matches(start, tmp_path):
    (tmp_path / "slow.py").write_text(SLOW_BOT)
    command = start(
        "arena", "cathedral", "--bots=slow.py:Slow,random", "--jobs=2", "--decision-seconds=600"
    )
    assert [command.stderr.readline() for _ in range(2)] == ["thinking\n"] * 2
    assert interrupt(command) == (-signal.SIGINT, "")

"""Siegehall beside boardgame.io and Colyseus, interleaved, under one load generator."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.processes import Service, accepts, wait_until
from tests.support.site import site

CLIENT = Path(__file__).with_name("tiny_client.cjs")
SETTINGS = {
    "SIEGEHALL_EXTRA_GAMES": "tiny=tests.benchmarks.tiny:Tiny",
    "SIEGEHALL_LIMIT_MATCH_MOVES": 1_000_000,
}
BASELINE = "boardgameio"
PEERS = (BASELINE, "colyseus")
FIGURES = {
    "moves/CPU-s": lambda run: run["saturated"]["perCpuS"],
    "deliveries/CPU-s": lambda run: run["fanout"]["deliveriesPerCpuS"],
    "KB/idle socket": lambda run: run["kbPerConn"],
    "paced p50 ms": lambda run: run["paced"]["p50"],
}


class Peer(Service):
    def __init__(self, folder, script):
        super().__init__(folder)
        self.script = script

    def popen_arguments(self):
        env = {**os.environ, "NODE_ENV": "production"}
        return {"args": ["node", self.script, str(self.port)], "env": env}


@contextmanager
def contender(name, kit):
    """Its client module, its port, and the processes whose CPU counts."""
    if name not in PEERS:
        with site(name, **SETTINGS) as running:
            yield CLIENT, running.servers[0].port, running.pids()
        return
    with tempfile.TemporaryDirectory() as folder:
        peer = Peer(folder, kit / name / "server.js").start(wait=False)
        try:
            wait_until(lambda: accepts(peer.port), name)
            yield kit / name / "client.js", peer.port, [peer.process.pid]
        finally:
            peer.kill()


def measure(name, kit, phase):
    with contender(name, kit) as (client, port, pids):
        env = {**os.environ, "PHASE": phase, "NODE_PATH": str(kit / "node_modules")}
        command = ["node", kit / "load.js", client, *map(str, (port, *pids))]
        return json.loads(subprocess.check_output(command, env=env))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kit", type=Path, default=os.environ.get("SIEGEHALL_PEERS"))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", nargs="+", default=[*PEERS, "daphne", "uvicorn"])
    args = parser.parse_args()
    if not args.kit:
        print("The peers were not measured: SIEGEHALL_PEERS names no folder.")
        return
    runs = {name: [] for name in (BASELINE, *args.only)}
    for _ in range(args.rounds):
        for name, results in runs.items():
            results.append(measure(name, args.kit, "play") | measure(name, args.kit, "idle"))
            print(name, json.dumps(results[-1]), file=sys.stderr)
    for title, read in FIGURES.items():
        print(f"{title}: median (range), and against {BASELINE}")
        base = statistics.median(map(read, runs[BASELINE]))
        for name, results in runs.items():
            values = sorted(map(read, results))
            median = statistics.median(values)
            spread = f"({values[0]:,.1f} to {values[-1]:,.1f})"
            print(f"  {name:18}{median:10,.1f} {spread:26}{median / base:6.2f}x")


if __name__ == "__main__":
    main()

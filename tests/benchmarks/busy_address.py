"""How long an address's ordinary pages take while it asks for each costly thing.

Eight connections ask for the costly thing without a pause, which is more than an address's turns
for pages. Meanwhile the same address opens the lobby ten times a second. Each median is set beside
that of the lobby alone, just before.
"""

import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

from tests.benchmarks.cli import arguments
from tests.support.default_site import Connection, default_server
from tests.support.studies import as_file, endless_record, upload

ASKERS = 8
MOVES = 1000
PATIENCE_SECONDS = 180
"""The last of the askers waits for the turns of all the others."""
BIG_MAP = {"boardx": 50, "boardy": 50, "hills": 5, "sea": 5, "towns": 5}
OPTION_FILE = b"-board 50 -hills 5 -sea 5 -towns 5 -bases 2"


def costly_requests(server):
    """Each kind's title, and a function that makes one such request as the person it is given."""
    record = endless_record(MOVES)
    uploaded, file = [upload(server, record) for _ in range(3)], as_file(record)
    charted, match = cycle(uploaded), f"/api/v1/matches/{uploaded[0]}"

    def hint(person):
        return person.http.post(f"/api/v1/matches/{person.own_match}/hint")

    def fork(person):
        answer = person.http.post(f"{match}/fork", json={"step": MOVES - 2})
        if answer.is_success:
            person.post(f"matches/{answer.json()['id']}/leave")
        return answer

    return {
        "charts": lambda person: person.http.get(f"/api/v1/matches/{next(charted)}/analysis"),
        "hints": hint,
        "frames": lambda person: person.http.get(f"{match}/frames"),
        "forks": fork,
        "option files": lambda person: person.http.post(
            "/api/v1/games/xbattle/options", files={"file": ("big.xbo", OPTION_FILE)}
        ),
        "map pictures": lambda person: person.http.post(
            "/api/v1/games/xbattle/map", json={"options": BIG_MAP}
        ),
        "uploads": lambda person: person.http.post("/api/v1/records", files={"file": file}),
    }


def page_milliseconds(browser, seconds):
    browser.close()  # The server may have dropped it while it was idle.
    times, until = [], time.monotonic() + seconds
    while time.monotonic() < until:
        time.sleep(0.1)
        began = time.monotonic()
        browser.get("/")
        times.append((time.monotonic() - began) * 1000)
    return statistics.median(times)


def keep_asking(ask, person, stop):
    """Returns how many were answered. A request over a limit on its rate is not counted."""
    answered = 0
    while not stop.is_set():
        if (answer := ask(person)).status_code == 429:
            stop.wait(0.5)
        else:
            assert answer.is_success, answer.text
            answered += 1
    return answered


def main(server, seconds):
    people, browser = [server.guest() for _ in range(ASKERS)], Connection(server)
    for person in people:
        person.http.timeout = PATIENCE_SECONDS
        person.own_match = person.create("stratego", bot="easy", seat=0)
    browser.get("/")
    for title, ask in costly_requests(server).items():
        alone, stop = page_milliseconds(browser, seconds / 2), threading.Event()
        with ThreadPoolExecutor(ASKERS) as threads:
            askers = [threads.submit(keep_asking, ask, person, stop) for person in people]
            try:
                during = page_milliseconds(browser, seconds)
            finally:
                stop.set()
        print(
            f"{title:13} the lobby in {during:5.1f} ms, and {alone:4.1f} alone: "
            f"{during / alone:.1f} times (target: unaffected), "
            f"with {sum(asker.result() for asker in askers)} answered"
        )


if __name__ == "__main__":
    given = arguments(__doc__, seconds=2.0)
    with default_server() as running:
        main(running, given.seconds)

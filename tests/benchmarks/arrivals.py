"""The server's CPU time when 30 people open the lobby together with empty caches.

Chromium opens the lobby once, to find every request that a first visit makes, the moving pictures
included. Each person then makes all of those over six connections, becomes a guest, and opens the
lobby's socket. `--checkout` measures another version.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.cli import arguments, report
from tests.support.browser import FLAGS
from tests.support.default_site import Connection, cpu_seconds, default_server
from tests.support.services import find_program

CONNECTIONS = 6
PATIENCE_MS = 90_000
TARGET_SECONDS = 2


def first_visit(server):
    """The paths that a browser asks for after the page itself, and that of its socket."""
    paths = []
    with sync_playwright() as playwright:
        program = find_program("chromium", "chromium-browser", "google-chrome")
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        page = browser.new_page(viewport={"width": 1400, "height": 1000})
        page.on("request", lambda request: paths.append(request.url))
        with page.expect_websocket(timeout=PATIENCE_MS) as opened:
            page.goto(server.url, timeout=PATIENCE_MS)
        pictures = page.locator("[data-clip]").count()
        expect(page.locator("[data-clip] canvas")).to_have_count(pictures, timeout=PATIENCE_MS)
        socket = urlsplit(opened.value.url)
    own = [url.removeprefix(server.url) for url in paths[1:] if url.startswith(server.url)]
    return list(dict.fromkeys(own)), socket._replace(scheme="", netloc="").geturl()


def arrive(server, paths, socket_path):
    first = Connection(server)
    first.get("/")
    cookie = {"Cookie": first.headers["Cookie"]}
    connections = [first, *(Connection(server, **cookie) for _ in range(CONNECTIONS - 1))]

    def fetch(number):
        for path in paths[number::CONNECTIONS]:
            connections[number].get(path)
        connections[number].close()

    with ThreadPoolExecutor(CONNECTIONS) as threads:
        list(threads.map(fetch, range(CONNECTIONS)))
    server.client().open(socket_path, additional_headers=cookie, origin=server.url).next("snapshot")


def main(people, rounds, checkout):
    with default_server(checkout) as server:
        paths, socket_path = first_visit(server)
        figures = []
        for _ in range(rounds):
            began = cpu_seconds(server)
            with ThreadPoolExecutor(people) as crowd:
                list(crowd.map(lambda _: arrive(server, paths, socket_path), range(people)))
            figures.append(cpu_seconds(server) - began)
            server.close_clients()
            time.sleep(1)
    title = f"{people} people, with {len(paths) + 1} requests each"
    report(title, "CPU-seconds", figures, TARGET_SECONDS, ".2f")


if __name__ == "__main__":
    main(**vars(arguments(__doc__, people=30, rounds=3, checkout="")))

"""How soon a 30 MiB record of 540,000 moves is refused, and what a long match's frames cost.

The record goes to the API, to the upload page, and to an import, alone and in a zip. Each time runs
from the start of sending to the refusal. Then the longest match allowed is uploaded, and its frames
are fetched as the page fetches them, and whole.
"""

import io
import time
import zipfile

import orjson
import psutil

from games.engine.records import write_record
from tests.support.default_site import cpu_seconds, default_server
from tests.support.processes import wait_until
from tests.support.studies import endless_record, upload

TARGET_SECONDS = 2
MOVES, LONGEST, PAGE = 540_000, 20_000, 1000
WHY = "This record is too long"


def by_api(person, data):
    refusal = person.http.post("/api/v1/records", files={"file": data}).json()
    assert refusal["code"] == "too_large" and WHY in refusal["message"]


def by_page(person, data):
    form = {"csrfmiddlewaretoken": person.http.get("/records/").cookies["csrftoken"]}
    assert WHY in person.http.post("/records/", data=form, files={"file": data}).text


def by_import(person, data):
    job = person.http.post("/api/v1/imports", files={"file": data}).json()["id"]
    failed = wait_until(lambda: person.get(f"imports/{job}")["failed"], "the import")
    assert WHY in failed[0]["message"]


def zipped(data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("long.json", data)
    return packed.getvalue()


def main(server):
    data, person = orjson.dumps(write_record(endless_record(MOVES))), server.guest()
    print(f"A record of {MOVES:,} moves and {len(data) / 2**20:.0f} MiB")
    for title, send, file in (
        ("POST records", by_api, data),
        ("the upload page", by_page, data),
        ("an import", by_import, data),
        ("an imported zip", by_import, zipped(data)),
    ):
        began, cpu = time.monotonic(), cpu_seconds(server)
        send(person, file)
        took, cpu = time.monotonic() - began, cpu_seconds(server) - cpu
        megabytes = psutil.Process(server.process.pid).memory_info().rss / 2**20
        print(
            f"{title}: refused after {took:.2f} s (target {TARGET_SECONDS}), "
            f"with {cpu:.2f} s of CPU and the server at {megabytes:.0f} MB"
        )
    frames = f"matches/{upload(server, endless_record(LONGEST - 1))}/frames"
    for title, query in (("A page", {"start": LONGEST // 2, "count": PAGE}), ("All", {})):
        cpu = cpu_seconds(server)
        count = len(person.get(frames, **query)["frames"])
        cpu = cpu_seconds(server) - cpu
        print(f"{title} of the longest match's frames: {count:,} for {cpu:.2f} s of CPU")


if __name__ == "__main__":
    with default_server() as running:
        main(running)

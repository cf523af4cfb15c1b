"""Zips of small games, and imports that run in the test's own process."""

import io
import zipfile
from concurrent.futures import Future

from django.core.files.uploadedfile import SimpleUploadedFile

from lobby.study.archive import jobs
from lobby.study.archive.checker import Checker
from lobby.study.archive.checking import check_file
from tests.games.stratego.test_gravon import CLEAN
from tests.lobby.members import browser_of


class CheckerHere(Checker):
    """Saves starting a process."""

    def _submit(self, file, data):
        checking = Future()
        try:
            checking.set_result(check_file(file.name, file.changed_on, data))
        except Exception as error:
            checking.set_exception(error)
        return checking


def xml(red="North", blue="South", winner=2):
    text = CLEAN.replace(">Red<", f">{red}<").replace(">Blue<", f">{blue}<")
    return text.replace('winner="2"', f'winner="{winner}"')


def games(count):
    return {f"{number}.xml": xml(f"Player {number}") for number in range(count)}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def post(player, data, name="games.zip"):
    return browser_of(player).post("/api/v1/imports", {"file": SimpleUploadedFile(name, data)})


def report(player, started):
    assert started.status_code == 200, started.content
    return browser_of(player).get(f"/api/v1/imports/{started.json()['id']}").json()


def imported(player, files, name="games.zip"):
    """The report on importing a zip of these files, or these bytes."""
    started = post(player, files if isinstance(files, bytes) else zipped(files), name)
    jobs.work_through_due(CheckerHere())
    return report(player, started)


def counts(told):
    assert told["status"] == "done"
    return told["imported"], told["duplicates"], len(told["failed"])


def listed(player, /, **filters):
    return browser_of(player).get("/api/v1/archive", filters).json()["games"]

"""A zip that is imported, and then compared with its owner's archive."""

import io
import zipfile
from collections import Counter
from contextlib import suppress
from functools import cache

from tests.support.gravon_files import make_zip, random_games

GAMES, MOVES = 100, 60
KEPT_FILES = "SELECT file FROM archive_keptgame WHERE owner_id = %s"
IMPORTS = "SELECT id FROM archive_import WHERE owner_id = %s"
OWNER = "SELECT owner_id FROM archive_import WHERE id = %s"


@cache
def upload():
    """A zip, and the names of the games in it. It also holds one copy, and one broken file."""
    packed = io.BytesIO(make_zip(list(random_games(MOVES)), GAMES, "Player"))
    with zipfile.ZipFile(packed, "a") as archive:
        names = archive.namelist()
        archive.writestr("more/copy.xml", archive.read(names[0]))
        archive.writestr("more/broken.xml", "<stratego>")
    return packed.getvalue(), names


class Import:
    def __init__(self, api):
        self.api = api
        self.done = Counter({"imports": 1, "imported games": GAMES})

    async def run(self):
        self.owner = await self.api.guest()
        files = {"file": ("games.zip", upload()[0])}
        self.id = (await self.api.request("POST", "imports", self.owner.token, files=files))["id"]
        with suppress(TimeoutError):  # It runs at low priority. The audit waits for it again.
            await self._report(self.id)

    async def _report(self, import_id):
        return await self.owner.get_when(f"imports/{import_id}", lambda r: r["status"] == "done")

    async def audit(self, site):
        """An upload whose answer was lost is sent again, so there can be several imports."""
        [(owner,)] = site.sql(OWNER, self.id)
        reports = [await self._report(id) for (id,) in site.sql(IMPORTS, owner)]
        kept, sent = Counter(file for (file,) in site.sql(KEPT_FILES, owner)), Counter(upload()[1])
        wrong = Counter()
        wrong["imported games lost"] = (sent - kept).total()
        wrong["imported games doubled"] = (kept - sent).total()
        wrong["imports miscounted"] = int(sum(each["imported"] for each in reports) != GAMES)
        for report in reports:
            failed = [each["file"] for each in report["failed"]]
            counts = (report["read"], report["imported"] + report["duplicates"], failed)
            wrong["imports miscounted"] += counts != (GAMES + 2, GAMES + 1, ["more/broken.xml"])
        return +wrong

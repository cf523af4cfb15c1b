"""Checks files in another process at low priority, so that an import never holds up live play."""

import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool

from games.engine import RecordError, Text
from lobby.history import length, worker
from lobby.study.archive.checking import CheckedFile, check_file
from lobby.study.archive.unpacking import PackedFile

WAIT_SECONDS = 2

logger = logging.getLogger(__name__)


class Checker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def check(self, file: PackedFile, still_working: Callable[[], object]) -> CheckedFile:
        """Calls `still_working` every `WAIT_SECONDS` for as long as it takes."""
        try:
            data = file.read()
            length.check_unread(data)
        except RecordError as unreadable:
            return CheckedFile(file.name, [unreadable.message])
        for _ in range(2):  # The process may die through no fault of this file.
            checking = self._submit(file, data)
            while not wait([checking], WAIT_SECONDS).done:
                still_working()
            if not isinstance(checking.exception(), BrokenProcessPool):
                break
            self.close()
        if error := checking.exception():
            logger.error("Reading %r for an import failed", file.name, exc_info=error)
            why = Text("The server failed while reading this file, and has logged the fault.")
            return CheckedFile(file.name, [why])
        return checking.result()

    def _submit(self, file: PackedFile, data: bytes) -> Future[CheckedFile]:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, context, worker.prepare)
        return self._pool.submit(check_file, file.name, file.changed_on, data)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None

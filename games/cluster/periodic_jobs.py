"""Repeats the database work that `settings.PERIODIC_JOBS` and `POLLS` list, off the event loop."""

import asyncio
import logging

from django.db import OperationalError
from django.utils.module_loading import import_string

from games.storage.threads import BACKGROUND, DatabaseThreads

logger = logging.getLogger(__name__)

FIRST_RUN_SECONDS = 1


async def repeat(path: str, seconds: float, threads: DatabaseThreads = BACKGROUND) -> None:
    await asyncio.sleep(FIRST_RUN_SECONDS)
    while True:
        try:
            await threads.run(import_string(path))
        except OperationalError as error:
            logger.warning("The job %s must wait: %r", path, error)
        except Exception:
            logger.exception("The job %s failed", path)
        await asyncio.sleep(seconds)

"""Repeats the database work that `settings.PERIODIC_JOBS` and `POLLS` list, off the event loop."""

import asyncio
import logging

from django.utils.module_loading import import_string

from games.storage.threads import BACKGROUND, DATABASE_AWAY, DatabaseThreads

logger = logging.getLogger(__name__)

FIRST_RUN_SECONDS = 1


async def repeat(path: str, seconds: float, threads: DatabaseThreads = BACKGROUND) -> None:
    """A database outage is logged when it first stops the job, and when the job runs again."""
    await asyncio.sleep(FIRST_RUN_SECONDS)
    missed = 0
    while True:
        try:
            await threads.run(import_string(path))
        except DATABASE_AWAY as error:
            if not missed:
                logger.warning("The job %s must wait for the database: %r", path, error)
            missed += 1
        except Exception:
            logger.exception("The job %s failed", path)
        else:
            if missed:
                logger.warning("The job %s runs again. Runs missed: %d", path, missed)
            missed = 0
        await asyncio.sleep(seconds)

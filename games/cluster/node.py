"""Starts and stops this process's part in the live site."""

import asyncio
import logging
import secrets
from collections.abc import Callable

from channels.layers import get_channel_layer
from django.conf import settings
from django.db import Error, OperationalError
from django.utils.module_loading import import_string

from games import metrics
from games.cluster import leases, topics
from games.cluster.relay import Relay
from games.cluster.router import Hub
from games.storage.threads import BACKGROUND, HEARTBEAT

logger = logging.getLogger(__name__)

_hub: Hub | None = None
_tasks: list[asyncio.Task[None]] = []


def hub() -> Hub:
    if _hub is None:
        raise RuntimeError("Matches are only live under `siegehall serve`.")
    return _hub


async def start() -> None:
    """Call on the server's event loop, before it accepts connections."""
    global _hub
    layer = get_channel_layer()
    _hub = Hub(await Relay.subscribe(layer) if layer else f"server.{secrets.token_hex(8)}")
    if layer:
        _hub.relay = Relay(layer, _hub.name, _hub.receive)
    await HEARTBEAT.run(leases.enrol, _hub.name, layer is None)
    metrics.HOSTED.set_function(lambda: len(hub().hosts))
    metrics.OUTAGE_SECONDS.set_function(lambda: hub().outages.lost_ms() / 1000)
    topics.bind(asyncio.get_running_loop(), _hub.forward_topic)
    topics.subscribe(topics.MATCHES, _hub.match_changed)
    chores = {import_string(path): seconds for path, seconds in settings.PERIODIC_JOBS.items()}
    _tasks.append(asyncio.create_task(_patrol(_hub)))
    _tasks.extend(asyncio.create_task(_repeat(*chore)) for chore in chores.items())


async def stop(seconds: float = 10) -> None:
    if _hub is None:
        return
    while _tasks:
        _tasks.pop().cancel()
    try:
        async with asyncio.timeout(seconds):
            await _hub.stop()
            await HEARTBEAT.run(leases.retire, _hub.name)
    except Exception:
        logger.exception("The live matches did not stop cleanly")


async def _patrol(hub: Hub) -> None:
    """Each second: keep our leases, look for matches that need us, and note any outage."""
    trouble = ""
    while True:
        try:
            hub.check_in()
            database = await _survey(hub)
            redis = hub.relay is None or await hub.relay.works()
            if hub.outages.report(not database, redis):
                hub.wake_hosts()
            before, trouble = trouble, database or ("" if redis else "Redis is out of reach.")
            if bool(trouble) != bool(before):
                logger.warning(trouble or "The outage is over.")
        except Exception:
            logger.exception("The patrol failed")
        await asyncio.sleep(leases.PULSE_SECONDS)


async def _survey(hub: Hub) -> str:
    """What is wrong with the database, if anything."""
    try:
        await HEARTBEAT.run(leases.pulse, hub.name)
        followed = hub.followed()
        hub.act_on(await HEARTBEAT.run(leases.survey, hub.name, list(followed)), followed)
    except Error as error:
        return f"The database is out of reach: {error!r}"
    return ""


async def _repeat(chore: Callable[[], None], seconds: float) -> None:
    await asyncio.sleep(1)
    while True:
        try:
            await BACKGROUND.run(chore)
        except OperationalError as error:
            logger.warning("The chore %s must wait: %r", chore.__name__, error)
        except Exception:
            logger.exception("The chore %s failed", chore.__name__)
        await asyncio.sleep(seconds)

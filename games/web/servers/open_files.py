"""The limit on open files, each connection being one. A shell often sets it as low as 1,024."""

import logging
import sys
from contextlib import suppress

WANTED = 65_536
ENOUGH = 4_096

logger = logging.getLogger(__name__)


def raise_limit() -> None:
    """As far as the system allows, up to `WANTED`, and log the result. Windows has none."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft < (wanted := min(hard, WANTED)):
        with suppress(ValueError):  # macOS can allow less than it states.
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
    if soft >= ENOUGH:
        logger.info("This server may have %d files and connections open.", soft)
    else:
        logger.warning(
            "This server may have only %d files and connections open, and a visitor takes several."
            " Raise the hard limit: `ulimit -Hn`, or LimitNOFILE in a systemd unit.",
            soft,
        )

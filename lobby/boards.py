"""Small live boards: `fair` views, read from the log without involving a host."""

import asyncio
import logging
from collections.abc import Collection
from dataclasses import dataclass, field
from time import thread_time

from django.db.models import Q

from games.engine import FAIR, Json
from games.engine.patch import diff
from games.engine.table import Table
from games.models import Checkpoint, Match, Spectators, Status
from games.sockets import messages
from games.sockets.outbox import Outbox
from games.storage.checkpoints import checkpoints_until
from games.storage.restore import last_step, table_at, walk
from games.storage.threads import DatabaseThreads

MOST_BOARDS = 12
"""For one socket."""
INTERVAL_SECONDS = 1.0
CPU_SHARE = 0.1
"""The most of a core that following may take. Beyond that, the boards move less often."""

THREADS = DatabaseThreads("boards", 1)
logger = logging.getLogger(__name__)


@dataclass
class Board:
    table: Table
    reached: Checkpoint
    """Never stored: it marks the place in the log."""
    view: Json
    full_frame: str = ""
    """For a socket that does not have the board yet."""
    patch_frame: str = ""
    """For a socket that has the previous view. Empty if nothing changed."""


def _advance(match: Match, board: Board | None) -> Board:
    step = last_step(match)
    if board and (board.reached.number, board.reached.tick) == (match.entries, match.ticks):
        board.patch_frame = ""
        return board
    start = checkpoints_until(match, step).last()
    if board and (
        start is None or (start.tick, start.number) <= (board.reached.tick, board.reached.number)
    ):
        table, start = board.table, board.reached
    else:
        table = table_at(match, start)
    for _ in walk(match, table, start, step):
        pass
    view = table.view(FAIR)
    patch = diff(board.view, view) if board else {}
    about = {"type": "board", "id": match.id}
    return Board(
        table,
        Checkpoint(number=match.entries, tick=match.ticks),
        view,
        messages.encode({**about, "view": view, "options": match.options}),
        messages.encode({**about, "patch": patch}) if patch else "",
    )


def follow(boards: dict[str, Board], wanted: Collection[str]) -> tuple[dict[str, Board], float]:
    """Bring the wanted boards up to date, and say how many CPU seconds that took."""
    began = thread_time()
    on_a_page = Q(listed=True) | Q(tournament__gt="")
    public = Match.objects.filter(on_a_page, id__in=wanted, status=Status.PLAYING)
    followed = {}
    for match in public.exclude(spectators=Spectators.NONE):
        try:
            followed[match.id] = _advance(match, boards.get(match.id))
        except Exception:
            logger.exception("The board of match %s could not be followed", match.id)
    return followed, thread_time() - began


@dataclass
class Subscription:
    """The boards that one socket wants, and those of them that it has been sent."""

    wanted: set[str]
    shown: set[str] = field(default_factory=set)


class Boards:
    """Follows each wanted match once for all of this process's sockets."""

    def __init__(self) -> None:
        self._subscriptions: dict[Outbox, Subscription] = {}
        self._boards: dict[str, Board] = {}
        self._task: asyncio.Task[None] | None = None

    def subscribe(self, outbox: Outbox, match_ids: Collection[str]) -> None:
        """Replace a socket's choice of boards."""
        before = self._subscriptions.pop(outbox, Subscription(set()))
        if match_ids:
            subscription = self._subscriptions[outbox] = Subscription(
                set(match_ids), before.shown.intersection(match_ids)
            )
            self._send_missing(outbox, subscription)
            self._task = self._task or asyncio.create_task(self._run())

    async def _run(self) -> None:
        while self._subscriptions:
            wanted = {
                match_id
                for subscription in self._subscriptions.values()
                for match_id in subscription.wanted
            }
            try:
                self._boards, spent = await THREADS.run(follow, self._boards, wanted)
            except Exception:
                logger.exception("The small boards could not be read")
                self._boards, spent = {}, 0
            for outbox, subscription in self._subscriptions.items():
                subscription.shown.intersection_update(self._boards)
                for match_id in subscription.shown:
                    if change := self._boards[match_id].patch_frame:
                        outbox.put(change)
                self._send_missing(outbox, subscription)
            await asyncio.sleep(max(INTERVAL_SECONDS, spent / CPU_SHARE))
        self._task, self._boards = None, {}

    def _send_missing(self, outbox: Outbox, subscription: Subscription) -> None:
        for match_id in subscription.wanted.intersection(self._boards) - subscription.shown:
            outbox.put(self._boards[match_id].full_frame)
            subscription.shown.add(match_id)

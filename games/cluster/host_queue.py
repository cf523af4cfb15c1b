"""The matches whose host is yet to be found or started, in the order that they will be served."""

import heapq
from enum import IntEnum

from games.hosting.commands import Disconnect, RoutedCommand, ViewerCommand
from games.hosting.runner import MOST_WAITING


class WaitedForBy(IntEnum):
    PLAYER = 0
    SPECTATOR = 1
    NOBODY = 2


class HostQueue:
    """After a restart every match is in it at once."""

    def __init__(self) -> None:
        self._commands: dict[str, list[RoutedCommand]] = {}
        self._waited_for_by: dict[str, WaitedForBy] = {}

    def __contains__(self, match_id: str) -> bool:
        return match_id in self._commands

    def add(self, match_id: str, command: RoutedCommand) -> None:
        """Keep a command for the match's host."""
        commands = self._commands.setdefault(match_id, [])
        if len(commands) < MOST_WAITING or isinstance(command, Disconnect):
            commands.append(command)
        by = WaitedForBy.NOBODY
        if isinstance(command, ViewerCommand):
            by = WaitedForBy.PLAYER if command.viewer.role.seats else WaitedForBy.SPECTATOR
        self._waited_for_by[match_id] = min(by, self._waited_for_by.get(match_id, by))

    def has_player(self) -> bool:
        return WaitedForBy.PLAYER in self._waited_for_by.values()

    def first(self, count: int) -> list[str]:
        """The next matches to serve. They stay in the queue until `take`."""
        return heapq.nsmallest(count, self._waited_for_by, key=self._waited_for_by.__getitem__)

    def put_back(self, match_id: str) -> None:
        """Move a match behind the others of its kind."""
        self._waited_for_by[match_id] = self._waited_for_by.pop(match_id)

    def take(self, match_id: str) -> list[RoutedCommand]:
        del self._waited_for_by[match_id]
        return self._commands.pop(match_id)

"""The `match` of a snapshot. static/js/shell/types.js describes each field."""

from collections.abc import Collection

from games.engine import Json
from games.hosting.presence import Presence
from games.policy.terms import Progress
from games.storage.facts import match_facts
from games.storage.match_log import MatchLog


class SocketFacts:
    """Keeps the facts that no move changes, so that a move need not build or compare them."""

    def __init__(self, log: MatchLog, presence: Presence) -> None:
        self._log = log
        self._presence = presence
        self._of_row: Json = {}
        self._with_presence: Json = {}
        self._routine_permissions: Json | None = None

    def read_row(self) -> None:
        """A merge patch cannot carry a null, nor change part of a list, so seats are an object."""
        log = self._log
        facts = match_facts(log.match)
        facts["control"] = facts.pop("clock")  # On a socket, `clock` is the time that is left.
        facts["secrets_kept"] = log.policy.keeps_secrets or None
        facts["ended_in_setup"] = (log.policy.over and log.table.preparing) or None
        facts["options"] = log.table.options.model_dump(mode="json", exclude_none=True)
        facts["seats"] = {str(number): seat for number, seat in enumerate(facts["seats"])}
        self._of_row = {key: value for key, value in facts.items() if value is not None}

    def read_presence(self, gone_at: dict[int, int], played_by_bots: Collection[int]) -> None:
        seats = {}
        for key, held in self._of_row["seats"].items():
            number, seat = int(key), dict(held)
            if "name" in seat:
                seat["online"] = number not in self._presence.away_since
            if number in gone_at:
                seat["gone_at"] = gone_at[number]
            if number in played_by_bots and "bot" not in seat:
                seat["stand_in"] = True
            seats[key] = seat
        self._with_presence = {**self._of_row, "seats": seats, "watching": self._presence.watching}

    def build(self, progress: Progress, timing: Json) -> Json:
        table, policy = progress.table, self._log.policy
        return {
            **self._with_presence,
            "to_act": list(table.to_act()) if policy.playing else [],
            **self._permissions(progress),
            **timing,
        }

    def _permissions(self, progress: Progress) -> Json:
        """They are the same after every routine move, so those of the last one are used again."""
        table, policy = progress.table, self._log.policy
        routine = policy.is_routine(progress)
        if routine and self._routine_permissions:
            return self._routine_permissions
        permissions = {
            "can_abort": policy.playing and table.can_abort() and not policy.terms.in_tournament,
            "allowed": policy.allowed(progress),
            "proposals": policy.proposals(progress),
            "offers": dict(table.offers) if policy.playing else {},
        }
        self._routine_permissions = permissions if routine else None
        return permissions

"""The games on offer, their limits, and the work that every server repeats."""

import os
from dataclasses import fields
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from pydantic import TypeAdapter

from games.engine import registry
from games.engine.packages import folder_of
from games.limits import Limits

LIMIT_PREFIX = "SIEGEHALL_LIMIT_"


def _limits_from_environment() -> Limits:
    names = {LIMIT_PREFIX + field.name.upper(): field.name for field in fields(Limits)}
    given = {key: value for key, value in os.environ.items() if key.startswith(LIMIT_PREFIX)}
    for key in given.keys() - names.keys():
        raise ImproperlyConfigured(f"{key} is not the name of a limit.")
    return TypeAdapter(Limits).validate_python({names[key]: given[key] for key in given})


LIMITS = _limits_from_environment()

GAMES = registry.usable_games()
"""Each game's name and class, in the lobby's order."""


def game_folders(name: str) -> list[Path]:
    """The folders called `name` that games from outside the project bring with them."""
    homes = (folder_of(path) for path in GAMES.values() if path not in registry.BUILT_IN.values())
    return sorted({home / name for home in homes if home and (home / name).is_dir()})


GAME_IS_OFFERED = "lobby.club.site.is_offered"
"""The function that says, given a game's name, whether new matches of it may be made."""

POLLS = {"lobby.club.site.refresh": 1}
"""Quick reads that a server makes before it serves, and then repeats ahead of any slow job."""

PERIODIC_JOBS = {
    "games.cluster.servers.forget_dead_servers": 30,
    "games.matches.real_time_load.forget_ended_loads": 60,
    "lobby.accounts.cleanup.forget_idle_guests": 60,
    "lobby.accounts.cleanup.forget_expired_sessions_and_failed_sign_ins": 3600,
    "lobby.accounts.name_conflicts.rename_lookalike_guests": 30,
    "lobby.history.uploads.forget_old_uploads": 3600,
    "lobby.moderation.flags.forget_addresses": 60,
    "lobby.pairing.presence.forget_old_presences": 60,
    "lobby.pairing.notices.forget_old_notices": 3600,
    "lobby.pairing.abandoned_seats.clear_abandoned_seats": 15,
    "lobby.socket_auth.close_sockets_of_removed_players": 2,
    "lobby.ratings.results.count_missed_results": 5,
    "lobby.reminders.sending.start_sending": 15,
    "lobby.reminders.sending.forget_old_reminders": 3600,
    "lobby.rooms.membership.forget_unused_rooms": 3600,
    "lobby.study.archive.imports.forget_old_imports": 3600,
    "lobby.study.archive.jobs.start_due_imports": 0.5,
    "lobby.tournaments.jobs.advance_due_tournaments": 0.5,
    "lobby.tournaments.jobs.catch_up": 5,
}
"""Functions, and the seconds between their runs. Several servers may run one at the same time."""

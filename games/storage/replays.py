"""A stored match, played back for one audience or exported whole."""

from collections.abc import Iterator
from contextlib import suppress

from games.engine import FAIR, Audience, Json, Record, Refused
from games.engine.common import RESERVED_TYPES, is_readied
from games.engine.patch import diff
from games.engine.records import write_record
from games.engine.table import Table
from games.engine.values import seen_by
from games.models import Match, Move
from games.storage.checkpoints import checkpoints_until
from games.storage.giving_way import give_way, giving_way
from games.storage.restore import last_step, restore, table_at, walk

CHUNK_SECONDS = 10
LONGEST_CHUNK_SECONDS = 30


@giving_way()
def events(match: Match, audience: Audience) -> Json:
    told = [
        (step, data)
        for step, event in restore(match).history
        for data in seen_by([event], audience)
    ]
    return {"events": [data for _, data in told], "steps": [step for step, _ in told]}


@giving_way()
def frames(match: Match, audience: Audience, start: int, count: int | None) -> Json:
    """The view at step `start`, and the patches and events of the steps after it."""
    last = last_step(match)
    start = min(start, last)
    if match.rules.realtime:
        rate = 1 / match.rules.tick_seconds(match.game_options())
        count = round(CHUNK_SECONDS * rate) if count is None else count
        count = min(count, round(LONGEST_CHUNK_SECONDS * rate))
    until = last if count is None else min(last, start + count)
    checkpoint = checkpoints_until(match, start).last()
    table, policy = table_at(match, checkpoint), match.policy
    first: Json = {}
    view: Json = {}
    steps = []
    for step, happened in walk(match, table, checkpoint, until):
        if step < start:
            continue
        before, view = view, policy.view(table, audience)
        if step == start:
            first = view
            continue
        patch, told = diff(before, view), seen_by(happened, audience)
        if patch or told:
            steps.append({"step": step, "patch": patch, "events": told})
    return {"audience": audience, "start": start, "view": first, "frames": steps, "last": last}


def preview(match: Match, player_id: int | None) -> Json:
    match.policy.role_of(player_id)
    return {"view": frames(match, FAIR, last_step(match), 0)["view"], "options": match.options}


def record(match: Match, player_id: int | None) -> Json:
    """A match that keeps its secrets gives only the caller's own setup, and how it ended."""
    policy = match.policy
    policy.check_record()
    # Presses of Ready change no state, and version 1 of the format has no entry for them.
    log = [move for move in _log_of(match) if not is_readied(move.entry)]
    seed, ticks = int(match.seed, 16), match.ticks
    entries = [move.entry for move in log]
    if policy.keeps_secrets:
        log, seed, ticks = _without_secrets(match, log, policy.seats_of(player_id)), 0, 0
        entries = [move.entry._replace(tick=0) for move in log]
    written = write_record(
        Record(
            game=match.game,
            options=match.options,
            entries=entries,
            seed=seed,
            rules_version=match.rules_version,
            ticks=ticks,
            players=[seat.name for seat in match.seats.all()],
            recorded=match.outcome,
        )
    )
    began = match.started_at or match.created_at
    return {
        **written,
        "id": match.id,
        "clock": match.clock,
        "started_at": began.isoformat(timespec="milliseconds"),
        "times": [max(0, round((move.played_at - began).total_seconds(), 3)) for move in log],
        **({"withheld": True} if policy.keeps_secrets else {}),
    }


def _log_of(match: Match) -> Iterator[Move]:
    for move in match.log.iterator():
        give_way()
        yield move


def _without_secrets(match: Match, log: list[Move], own_seats: tuple[int, ...]) -> list[Move]:
    """The common actions, rulings and own setup that still replay with the rest left out."""
    table, kept = Table(match.rules, match.game_options(), seed=0), []
    for move in log:
        seat, action, _ = move.entry
        public = seat is None or action.get("type") in RESERVED_TYPES
        if public or (seat in own_seats and table.preparing):
            with suppress(Refused):
                table.apply(seat, action)
                kept.append(move)
    return kept

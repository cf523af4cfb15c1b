"""A stored match, played back for one audience or exported whole."""

from games.engine import FAIR, Audience, Json, Record
from games.engine.patch import diff
from games.engine.records import write_record
from games.engine.values import seen_by
from games.models import Match
from games.storage.checkpoints import checkpoints_until, table_at
from games.storage.restore import last_step, restore, walk

CHUNK_SECONDS = 10
LONGEST_CHUNK_SECONDS = 30


def events(match: Match, audience: Audience) -> Json:
    told = [
        (step, data)
        for step, event in restore(match).history
        for data in seen_by([event], audience)
    ]
    return {"events": [data for _, data in told], "steps": [step for step, _ in told]}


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


def record(match: Match) -> Json:
    match.policy.check_record()
    log = list(match.log.all())
    written = write_record(
        Record(
            game=match.game,
            options=match.options,
            entries=[move.entry for move in log],
            seed=int(match.seed, 16),
            rules_version=match.rules_version,
            ticks=match.ticks,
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
        "times": [round((move.played_at - began).total_seconds(), 3) for move in log],
    }

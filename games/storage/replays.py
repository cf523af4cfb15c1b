"""A stored match, played back for one audience or exported whole."""

from games.engine import FAIR, FULL, Audience, Json, Record, Refused
from games.engine.patch import diff
from games.engine.records import write_record
from games.engine.values import seen_by
from games.models import Match
from games.storage.facts import role_of, view_for
from games.storage.restore import checkpoints_until, last_step, restore, table_at, walk

CHUNK_SECONDS = 10
LONGEST_CHUNK_SECONDS = 30


def audience_for(match: Match, player_id: int | None, wanted: str | None) -> Audience:
    """The caller's own audience. Any other can be had only once the match is over."""
    own = role_of(match, player_id).audience
    if wanted is None or wanted == str(own):
        return own
    if not match.over:
        raise Refused("forbidden", "Other views of a match open when it is over.")
    audiences: list[Audience] = [FULL, FAIR, *(seat.number for seat in match.seats.all())]
    for audience in audiences:
        if wanted == str(audience):
            return audience
    raise Refused("bad_request", "The audience is a seat's number, full or fair.")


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
    table = table_at(match, checkpoint)
    first: Json = {}
    view: Json = {}
    steps = []
    for step, happened in walk(match, table, checkpoint, until):
        if step < start:
            continue
        before, view = view, view_for(match, table, audience)
        if step == start:
            first = view
            continue
        patch, told = diff(before, view), seen_by(happened, audience)
        if patch or told:
            steps.append({"step": step, "patch": patch, "events": told})
    return {"audience": audience, "start": start, "view": first, "frames": steps, "last": last}


def preview(match: Match, player_id: int | None) -> Json:
    role_of(match, player_id)
    return {"view": frames(match, FAIR, last_step(match), 0)["view"], "options": match.options}


def record(match: Match) -> Json:
    """Holds the seed and every secret, so it waits for the end."""
    if not match.over:
        raise Refused("not_over", "The record is there once the match is over.")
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

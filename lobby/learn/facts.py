"""The `match` of a lesson's snapshot. static/js/learn/types.js describes its `lesson`."""

from games.engine import Json
from games.engine.attempt import LEARNER, Attempt


def fixed_facts(attempt: Attempt, attempt_id: str) -> Json:
    """What a match page expects to be told, for a match with no clock, offers or spectators."""
    game, options = attempt.game, attempt.table.options
    sides = game.seat_names(options)
    facts: Json = {
        "id": attempt_id,
        "game": game.name,
        "preset": next(iter(game.presets)),
        "options": options.model_dump(mode="json", exclude_none=True),
        "spectators": "none",
        "listed": False,
        "rated": False,
        "ready": False,
        "seats": {str(seat): {"side": side, "name": side} for seat, side in enumerate(sides)},
        "watching": 0,
        "allowed": {str(LEARNER): []},
        "can_abort": False,
        "proposals": [],
        "offers": {},
    }
    if game.realtime:
        facts["tick_ms"] = game.tick_seconds(options) * 1000
    return facts


def lesson_facts(attempt: Attempt) -> Json:
    lesson = attempt.lesson
    suggestion = None if attempt.game.realtime else attempt.suggestion
    return {
        "task": attempt.task,
        "goal": [[place for place in mark if place is not None] for mark in lesson.goal],
        "route": list(lesson.route),
        "suggestion": [suggestion] if suggestion else [],
        "limit": lesson.limit,
    }

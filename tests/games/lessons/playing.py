"""Plays a lesson's script with no socket and no clock."""

from games.engine.attempt import Attempt
from games.engine.registry import all_games

EVERY_LESSON = {
    f"{game.name}/{lesson.name}": (game, lesson)
    for game in all_games()
    for lesson in game.lessons()
}


def attempt_at(path):
    return Attempt(*EVERY_LESSON[path])


def wait(attempt, seconds):
    for _ in range(round(seconds / attempt.game.tick_seconds(attempt.table.options))):
        if not attempt.verdict:
            attempt.tick()


def play(path, script, patience=None):
    """The attempt after the script and, in real time, its verdict or `patience` seconds more."""
    attempt = attempt_at(path)
    for step in script:
        if isinstance(step, dict):
            attempt.act(step)
            attempt.reply()
        else:
            wait(attempt, step)
    if attempt.game.realtime:
        wait(attempt, patience or attempt.lesson.limit)
    return attempt

"""The ways in which a bot can fail, worded for its author."""

import json
import math
import sys
import traceback
from itertools import takewhile
from threading import Thread
from typing import NamedTuple

from games.engine.bot import Bot
from games.engine.values import Json, Refused

SHOWN_CHARACTERS = 300
MAX_DECISIONS_A_TURN = 200
JSON_ERRORS = (TypeError, ValueError, RecursionError)


class BotFailed(Exception):
    """A bot raised, stalled or moved illegally."""

    def __init__(self, why: str, stalled: bool = False) -> None:
        super().__init__(why)
        self.stalled = stalled


class Fault(NamedTuple):
    """Why the bot in a seat forfeited."""

    seat: int
    why: str


def endless_turn() -> BotFailed:
    why = f"It decided {MAX_DECISIONS_A_TURN} times without ending its turn."
    return BotFailed(why, stalled=True)


def too_slow(seconds: float, where: str) -> BotFailed:
    return BotFailed(f"It did not answer within {seconds:g} s.\n{where}".rstrip(), stalled=True)


def where_is(thread: Thread, below: str) -> str:
    """What a bot's thread is doing: its stack, below the last call from the file `below`."""
    stack = traceback.extract_stack(sys._current_frames()[thread.ident or 0])
    innermost = takewhile(lambda frame: frame.filename != below, reversed(stack))
    bots_own = [frame for frame in innermost if not frame.filename.startswith("<frozen ")]
    return "".join(traceback.format_list(bots_own[::-1])).rstrip()


def explain(error: BaseException) -> str:
    """The error's traceback, without the frame that called the bot and caught it."""
    below = error.__traceback__.tb_next if error.__traceback__ else None
    return "".join(traceback.format_exception(type(error), error, below)).rstrip()


def pace_of(bot: Bot) -> float:
    """Raises `BotFailed` unless the bot's `pace` is a length of time."""
    if not (isinstance(bot.pace, int | float) and 0 <= bot.pace < math.inf):
        raise BotFailed(f"pace must be a number of seconds, 0 or more, and is {bot.pace!r}.")
    return bot.pace


def check_is_list(actions: object) -> None:
    """Raises `BotFailed` unless this is a list of dicts."""
    if not isinstance(actions, list | tuple) or not all(isinstance(a, dict) for a in actions):
        shown = repr(actions)[:SHOWN_CHARACTERS]
        raise BotFailed(f"decide must return a list of actions, each a dict, and returned {shown}")


def check_actions(actions: list[Json], *, realtime: bool) -> None:
    """Raises `BotFailed` unless this is something that `Bot.decide` may return."""
    check_is_list(actions)
    try:
        json.dumps(actions, allow_nan=False)
    except JSON_ERRORS as error:
        raise not_json(error) from None
    if not (actions or realtime):
        raise BotFailed("decide returned no action on its turn.")
    if any(action.get("type") == "abort" for action in actions):
        raise BotFailed("A bot may resign, but not abort.")


def not_json(error: Exception) -> BotFailed:
    return BotFailed(f"decide must return plain JSON values: {error}.")


def refusal_of(action: Json, refusal: Refused) -> BotFailed:
    shown = repr(action)[:SHOWN_CHARACTERS]
    return BotFailed(f"{shown} was refused ({refusal.code}): {refusal.message}")

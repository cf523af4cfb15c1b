"""Nim, for a server that is to have a bug: once it is loaded, answering a ping raises."""

from games.sockets.consumer import JsonConsumer
from tests.support.toy_games import Nim

__all__ = ["Nim"]


def _raise(consumer, ping):
    raise ZeroDivisionError("a broken handler")


JsonConsumer.answer_ping = _raise

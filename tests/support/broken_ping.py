"""Nim, for a server that is to have a bug: once a match has begun, answering a ping raises."""

from tests.support import toy_games


def _raise(consumer, ping):
    raise ZeroDivisionError("a broken handler")


class Nim(toy_games.Nim):
    def start(self, options, seed):
        from games.sockets.consumer import JsonConsumer  # Games load before Django is set up.

        JsonConsumer.answer_ping = _raise
        return super().start(options, seed)

"""Runs a bot beside its match's connection, which stays alive however long the bot thinks."""

from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread

from games.engine import Bot, Json, Situation
from games.engine.bot_faults import BotFailed, explain, where_is


class BotThread:
    """A daemon thread, and not an executor, which at exit would wait for a bot that is stuck."""

    bot: Bot
    """Made for the first decision, on the thread that uses it."""

    def __init__(self, make_bot: Callable[[], Bot]) -> None:
        self._make_bot = make_bot
        self._requests: SimpleQueue[tuple[Situation, Future[list[Json]]] | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()

    def decide(self, situation: Situation) -> Future[list[Json]]:
        """The future holds `BotFailed` if the bot raises."""
        actions: Future[list[Json]] = Future()
        self._requests.put((situation, actions))
        return actions

    def where(self) -> str:
        return where_is(self._thread, below=__file__)

    def close(self) -> None:
        """The thread ends once any decision that is under way has returned."""
        self._requests.put(None)

    def _serve(self) -> None:
        bot = None
        for situation, actions in iter(self._requests.get, None):
            try:
                self.bot = bot = bot or self._make_bot()
                actions.set_result(bot.decide(situation))
            except BaseException as error:
                actions.set_exception(BotFailed(explain(error)))

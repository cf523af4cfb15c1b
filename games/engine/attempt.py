"""One try at a lesson, by the game's real rules."""

from typing import Any, NamedTuple

from games.engine.common import parse
from games.engine.game import AnyGame
from games.engine.lesson import Lesson, Pass, Play, Say
from games.engine.table import Table
from games.engine.text import Text
from games.engine.values import Event, Json, Refused, seen_by

LEARNER, OPPONENT = 0, 1


class Verdict(NamedTuple):
    passed: bool
    reason: str


class Attempt:
    """Each method that plays returns the events that the learner may know of."""

    def __init__(self, game: AnyGame, lesson: Lesson[Any]) -> None:
        self.game = game
        self.lesson = lesson
        self.table = Table(game, lesson.position.options, seed=0)
        self.table.state = lesson.position.state()
        self.task = lesson.task
        self.verdict: Verdict | None = None
        self._play = Play(self.table.state)
        self._solution_left = list(lesson.solution)
        """Emptied when the learner goes another way."""

    @property
    def suggestion(self) -> Json | None:
        """The solution's next move, for as long as the learner has followed it."""
        step = next(iter(self._solution_left), None)
        return step if isinstance(step, dict) and not self.reply_due else None

    @property
    def reply_due(self) -> bool:
        waiting = not self.game.realtime and self.table.to_act() == (OPPONENT,)
        return waiting and self.lesson.reply is not None and self.verdict is None

    def act(self, action: Json) -> list[Json]:
        """Take the learner's action, or raise `Refused`. A reply that is due must come first."""
        if self.verdict:
            raise Refused("lesson_over", Text("This try is over."))
        parse(self.game.actions, action)  # The table would also take offers and resignations.
        moves = self.table.moves
        events = self.table.apply(LEARNER, action)
        self._play.moves += self.table.moves > moves
        self._play.used.add(action["type"])
        followed = self._solution_left[:1] == [action]
        self._solution_left = self._solution_left[1:] if followed else []
        return self._judge(events)

    def reply(self) -> list[Json]:
        """Make the opponent's move, if it is due."""
        if not (self.reply_due and self.lesson.reply):
            return []
        return self._judge(self.table.apply(OPPONENT, self.lesson.reply(self.table.state)))

    def tick(self) -> list[Json]:
        return self._judge(self.table.tick())

    def _judge(self, events: list[Event]) -> list[Json]:
        self._play.events += [event.data for event in events]
        rule = next((rule for rule in self.lesson.rules if rule.when(self._play)), None)
        if rule and not isinstance(rule, Say):
            self.verdict = Verdict(isinstance(rule, Pass), rule.text)
        elif self.table.outcome or self._limit_reached():
            self.verdict = Verdict(False, self.lesson.otherwise)
        else:
            self.task = rule.text if rule else self.lesson.task
        return seen_by(events, LEARNER)

    def _limit_reached(self) -> bool:
        if self.game.realtime:
            seconds = self.table.ticks * self.game.tick_seconds(self.table.options)
            return seconds >= self.lesson.limit
        return self._play.moves >= self.lesson.limit and not self.reply_due

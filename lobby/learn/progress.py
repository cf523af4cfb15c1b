"""Each game's lessons, with how far one player has come in them."""

from typing import Any, NamedTuple

from games.engine.game import AnyGame
from games.engine.lesson import Lesson
from games.site_games import offered_games
from lobby.learn.models import PassedLesson


class Step(NamedTuple):
    """One lesson of a course. Numbers count from 1."""

    number: int
    lesson: Lesson[Any]
    passed: bool


class Course(NamedTuple):
    game: AnyGame
    steps: list[Step]

    @property
    def passed(self) -> int:
        return sum(step.passed for step in self.steps)

    @property
    def next_step(self) -> Step | None:
        """The first that is not passed."""
        return next((step for step in self.steps if not step.passed), None)


def courses(player_id: int | None) -> dict[str, Course]:
    """By name, for each game that the site offers and that has lessons."""
    passed = set(PassedLesson.objects.filter(player=player_id).values_list("game", "lesson"))
    return {
        game.name: Course(
            game,
            [
                Step(number, lesson, (game.name, lesson.name) in passed)
                for number, lesson in enumerate(game.lessons(), 1)
            ],
        )
        for game in offered_games()
        if game.lessons()
    }


def record_pass(player_id: int, game: str, lesson: str) -> None:
    PassedLesson.objects.get_or_create(player_id=player_id, game=game, lesson=lesson)

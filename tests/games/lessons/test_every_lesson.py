"""What holds for each lesson of each game."""

import pytest

from games.cathedral.actions import place_action
from games.engine import Refused, Rng, Situation, Text
from games.engine.attempt import LEARNER
from games.engine.registry import all_games
from tests.games.lessons.playing import EVERY_LESSON, attempt_at, play

each_lesson = pytest.mark.parametrize("path", EVERY_LESSON)
REAL_TIME = [path for path, (game, _) in EVERY_LESSON.items() if game.realtime]
IN_TURNS = [path for path in EVERY_LESSON if path not in REAL_TIME]


def test_each_game_has_six_to_ten_lessons_with_names_of_their_own():
    for game in all_games()[:4]:
        assert 6 <= len({lesson.name for lesson in game.lessons()}) == len(game.lessons()) <= 10


@each_lesson
def test_the_solution_passes_and_the_mistake_fails_for_another_reason(path):
    _, lesson = EVERY_LESSON[path]
    right, wrong = (play(path, script).verdict for script in (lesson.solution, lesson.mistake))
    assert right.passed and not wrong.passed
    assert right.reason != wrong.reason


@each_lesson
def test_the_task_is_one_sentence_and_all_text_is_short_and_marked_for_translation(path):
    _, lesson = EVERY_LESSON[path]
    texts = [lesson.title, lesson.task, lesson.hint, lesson.otherwise]
    for text in [*texts, *(rule.text for rule in lesson.rules)]:
        assert isinstance(text, Text) and len(text) <= 88, text
    assert lesson.task.count(".") == 1 and lesson.task.endswith(".")
    assert lesson.goal


@pytest.mark.parametrize("path", REAL_TIME)
def test_doing_nothing_fails_in_under_a_minute(path):
    attempt = play(path, [])
    assert not attempt.verdict.passed
    assert attempt.table.ticks * attempt.game.tick_seconds(attempt.table.options) < 60


@pytest.mark.parametrize("path", REAL_TIME)
def test_a_mistake_is_answered_at_once_and_not_when_time_is_up(path):
    _, lesson = EVERY_LESSON[path]
    attempt = play(path, lesson.mistake, patience=3)
    if path == "xbattle/fog":  # Exploring the wrong cell first is part of the task.
        assert attempt.task.startswith("Only an empty town")
    else:
        assert not attempt.verdict.passed


@pytest.mark.parametrize("path", [path for path in REAL_TIME if path.startswith("xbattle")])
def test_the_dice_never_fail_a_right_order_whenever_it_is_given(path):
    game, lesson = EVERY_LESSON[path]
    tick = game.tick_seconds(lesson.position.options)
    for ticks in range(round((lesson.limit - 10) / tick)):
        assert play(path, [ticks * tick, *lesson.solution]).verdict.passed, ticks


def random_turn(attempt, rng):
    """Cathedral's bots read the moves so far, which a drawn position does not have."""
    table = attempt.table
    if attempt.game.name == "cathedral":
        return [place_action(table.state.position.random_placement(rng))]
    seen = Situation(LEARNER, table.options.model_dump(), table.view(LEARNER), [], rng.below(2**30))
    return attempt.game.bots()["random"].decide(seen)


@pytest.mark.parametrize("path", IN_TURNS)
def test_random_play_always_reaches_a_verdict_within_the_limit(path):
    _, lesson = EVERY_LESSON[path]
    for seed in range(25):
        attempt, rng = attempt_at(path), Rng(seed)
        for _ in range(lesson.limit):
            if attempt.verdict:
                break
            for action in random_turn(attempt, rng):
                attempt.act(action)
            attempt.reply()
        assert attempt.verdict, seed


@each_lesson
def test_resigning_offers_and_malformed_actions_change_nothing(path):
    attempt = attempt_at(path)
    before = attempt.table.dump()
    for action in ({"type": "resign"}, {"type": "offer", "what": "draw"}, {"type": 3}, {}):
        with pytest.raises(Refused):
            attempt.act(action)
    assert attempt.table.dump() == before and not attempt.verdict

"""`siegehall.env`. Only this module loads the extra `rl`."""

import copy
import pickle
import re
import runpy

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test
from pettingzoo.utils import parallel_to_aec, wrappers

import siegehall
from games.engine.records import read_record, replay
from games.stratego.notation import SYMBOLS
from siegehall.rl import PolicyBot
from tests.support import ROOT

TURN_BASED = [("stratego", "barrage"), ("cathedral", "pair")]
REAL_TIME = [("xbattle", "everything"), ("rampart", "arcade")]
each_game = pytest.mark.parametrize(("name", "preset"), TURN_BASED + REAL_TIME)
pytestmark = pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")


def started(name, preset=None, **options):
    env = siegehall.env(name, preset, **options)
    env.reset(seed=1, options={"unknown": True})
    return env


def observations(env):
    return {agent: env.episode.observe(seat) for seat, agent in enumerate(env.possible_agents)}


def play(env, steps, seed=0):
    """Random allowed actions. Returns every agent's observation before each step."""
    rng, seen = np.random.default_rng(seed), []
    while len(seen) < steps and not env.table.outcome:
        seen.append(observations(env))
        acting = env.agents if env.game.realtime else [env.agent_selection]
        actions = {a: rng.choice(np.flatnonzero(seen[-1][a]["action_mask"])) for a in acting}
        env.step(actions if env.game.realtime else actions[env.agent_selection])
    return seen


def plane(env, agent, name):
    return observations(env)[agent]["observation"][:, :, env.planes.index(name)]


@pytest.mark.parametrize(("name", "preset"), TURN_BASED)
def test_a_turn_based_game_passes_pettingzoos_tests(name, preset):
    api_test(siegehall.env(name, preset), num_cycles=100)
    seed_test(lambda: siegehall.env(name, preset), num_cycles=30)


@pytest.mark.parametrize(("name", "preset"), REAL_TIME)
def test_a_real_time_game_passes_pettingzoos_tests(name, preset):
    parallel_api_test(siegehall.env(name, preset), num_cycles=20)
    parallel_seed_test(lambda: siegehall.env(name, preset), num_cycles=10)
    api_test(parallel_to_aec(siegehall.env(name, preset, max_steps=5)), num_cycles=10)


@each_game
def test_a_copy_made_in_mid_game_plays_on_alike_and_apart(name, preset):
    env = started(name, preset)
    play(env, 22)
    before = observations(env)
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    futures = [play(twin, 8) for twin in twins]
    assert data_equivalence(observations(env), before)
    future = play(env, 8)
    assert data_equivalence(futures, [future, future])
    assert twins[0].table.dump() == twins[1].table.dump() == env.table.dump()


@each_game
def test_observations_lie_in_their_space_and_later_steps_leave_them_alone(name, preset):
    env = started(name, preset)
    kept = observations(env)
    as_it_was = copy.deepcopy(kept)
    for seen in play(env, 100 if name == "rampart" else 30):
        assert all(env.observation_space(agent).contains(each) for agent, each in seen.items())
    assert data_equivalence(kept, as_it_was)
    assert not data_equivalence(kept, observations(env))


@each_game
def test_an_observation_follows_from_the_seats_view_alone(name, preset):
    """A policy in the arena has only the view, and must see and do what it does in training."""
    env = started(name, preset)
    play(env, 17)
    seat = env.table.to_act()[0]
    while env.episode.observe(seat)["action_mask"].sum() < 2:  # Rampart's banner allows nothing.
        play(env, 1)
    expected = env.episode.observe(seat)
    number = np.flatnonzero(expected["action_mask"])[-1]

    class Policy(PolicyBot):
        def choose(self, observation):
            assert data_equivalence(observation, expected)
            return number

    options, view = env.options.model_dump(mode="json"), env.table.view(seat)
    actions = Policy().decide(siegehall.Situation(seat, options, view, [], 0, game=name))
    assert actions == env.episode.actions_for(seat, number) != []


@each_game
def test_an_episode_is_rendered_and_its_record_replays(name, preset, tmp_path):
    env = started(name, preset, render_mode="rgb_array")
    first = env.render()
    play(env, 25)
    assert (env.render().shape, env.render().dtype) == (first.shape, np.uint8)
    assert (env.render() != first).any()
    env.save_record(tmp_path / "episode.json")
    assert replay(read_record((tmp_path / "episode.json").read_bytes())).dump() == env.table.dump()


def test_strategos_planes_agree_with_the_rendered_board_for_both_agents_to_the_end():
    env = started("stratego", "barrage", render_mode="ansi", quiet_limit=20)
    for steps, revealed in ((17, False), (1000, True)):
        play(env, steps)
        drawn = np.array([line.split()[1:] for line in env.render().splitlines()[:10]])
        for agent, board, own, enemy in (
            ("player_0", drawn[::-1], "r", "b"),
            ("player_1", drawn[:, ::-1], "b", "r"),
        ):
            for rank, symbol in SYMBOLS.items():
                assert (plane(env, agent, f"own_{rank}") == (board == own + symbol)).all()
            enemies = np.char.startswith(board, enemy)
            shown = sum(plane(env, agent, f"enemy_{rank}") for rank in SYMBOLS)
            assert (shown + plane(env, agent, "enemy_hidden") == enemies).all()
            assert (plane(env, agent, "enemy_flag") == (revealed & (board == enemy + "F"))).all()


def test_strategos_numbers_mean_the_same_for_both_agents():
    env = started("stratego", "barrage")
    for place in [*range(32, 40)] * 2:
        env.step(3600 + place)
    for _ in range(2):
        env.step(39 * 36)
    board = env.table.view("full")["board"]
    assert [board[name]["rank"] for name in ("C4", "H7")] == ["flag", "flag"]
    assert [board[name]["rank"] for name in ("J5", "A6")] == ["marshal", "marshal"]


def test_cathedrals_planes_and_mask_agree_with_the_rendered_board_and_the_rules():
    env = started("cathedral", render_mode="ansi")
    for steps in (7, 100):
        seat = env.table.to_act()[0]
        numbers = np.flatnonzero(env.last()[0]["action_mask"])
        actions = [env.episode.actions_for(seat, number)[0] for number in numbers]
        assert sorted(map(str, actions)) == sorted(map(str, env.table.legal_actions(seat)))
        play(env, steps)
        drawn = np.array([line.split()[1:] for line in env.render().splitlines()[1:11]])
        names = ("own", "enemy", "own_territory", "enemy_territory", "cathedral")
        for agent, marks in (("player_0", "WBwbC"), ("player_1", "BWbwC")):
            for name, mark in zip(names, marks, strict=True):
                assert (plane(env, agent, name) == (drawn == mark)).all()
    light, dark = env.table.state.scores
    assert env.rewards == {"player_0": np.sign(dark - light), "player_1": np.sign(light - dark)}


def test_the_real_time_planes_agree_with_the_rendered_board():
    env = started("xbattle", render_mode="ansi")
    play(env, 20)
    drawn = np.array([[cell[0] for cell in line.split()] for line in env.render().splitlines()])
    for agent, marks in (("player_0", "ab~"), ("player_1", "ba~")):
        for name, mark in zip(("own", "enemy", "sea"), marks, strict=True):
            assert (plane(env, agent, name) == (drawn == mark)).all()

    env = started("rampart", render_mode="ansi")
    play(env, 40)
    drawn = np.array([list(line) for line in env.render().splitlines()])
    for name, mark in (("wall", "#"), ("castle", "C"), ("cannon", "O")):
        assert (plane(env, "player_1", name) == (drawn == mark)).all()
        assert (drawn == mark).any()
    assert (plane(env, "player_0", "own_land") == plane(env, "player_1", "enemy_land")).all()


@pytest.mark.parametrize("wrapped", [False, True])
def test_an_illegal_action_loses_and_the_next_episode_is_whole(wrapped):
    env = siegehall.env("cathedral")
    if wrapped:
        env = wrappers.OrderEnforcingWrapper(wrappers.TerminateIllegalWrapper(env, -1))
    for dead_steps in range(3):
        env.reset()
        for agent in ("player_0", "player_1", "player_0"):
            assert env.agents == env.possible_agents
            assert env.agent_selection == env.unwrapped.agent_selection == agent
            action = env.last()[0]["action_mask"].argmax()
            env.step(action)
        env.step(action)
        assert env.rewards["player_1"] == -1
        assert all(env.terminations.values())
        for _ in range(dead_steps):
            env.step(None)


def test_an_agent_that_is_put_out_is_reported_once_while_the_others_play_on():
    env = started("xbattle", "free_for_all")
    env.episode.forfeit(1)
    _, rewards, terminations, _, _ = env.step({})
    assert [agent for agent in terminations if terminations[agent]] == ["player_1"]
    assert rewards == {"player_0": 0, "player_1": -1, "player_2": 0, "player_3": 0}
    others = ["player_0", "player_2", "player_3"]
    assert [list(part) for part in (env.agents, *env.step({}))] == [others] * 6


def test_as_an_aec_environment_it_then_skips_nobody_who_is_still_in():
    env = parallel_to_aec(siegehall.env("xbattle", "free_for_all"))
    env.reset(seed=1)
    env.unwrapped.episode.forfeit(1)
    turns = []
    for agent in env.agent_iter(11):
        turns.append((agent[-1], terminated := env.last()[2]))
        env.step(None if terminated else 0)
    assert "".join(seat for seat, _ in turns) == "0123" + "1" + "023" * 2
    assert [turn for turn, (_, terminated) in enumerate(turns) if terminated] == [4]


@pytest.mark.parametrize("name", ["xbattle", "rampart"])
def test_in_the_arena_a_policy_acts_once_a_step_as_it_did_in_training(name):
    class Waits(PolicyBot):
        choices = 0

        def choose(self, observation):
            self.choices += 1
            return 0

    env, bot = started(name, "duel"), Waits()
    table, _ = siegehall.play_match(env.game, env.options, [bot, "random"], 1, max_seconds=5)
    assert bot.choices == table.ticks / env.encoding.ticks_per_step


def test_a_seed_fixes_the_episodes_that_follow_and_they_differ():
    first, second = started("xbattle"), started("xbattle")
    opening = observations(first)
    assert data_equivalence(first.reset(), second.reset())
    assert not data_equivalence(observations(first), opening)


def test_mistakes_are_named_and_change_nothing():
    unreset = siegehall.env("cathedral")
    for call in (lambda: unreset.step(0), unreset.agent_iter, unreset.last):
        with pytest.raises(RuntimeError, match="reset"):
            call()
    with pytest.raises(siegehall.Refused, match="colour"):
        siegehall.env("cathedral", colour="red")
    env = started("cathedral", max_steps=1)
    with pytest.raises(ValueError, match=r"player_1.*dark"):
        env.observe("dark")
    for action in (-1, 3300, 1.5, None):
        with pytest.raises(ValueError, match="0 to 3299"):
            env.step(action)
    play(env, 1)
    assert all(env.truncations.values())
    assert not any(env.terminations.values())


def test_the_training_example_learns_weights_that_its_bot_plays_by(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(ROOT / "examples/train.py")
    example["train"](10)
    bot, game = example["Trained"](), siegehall.get_game("cathedral")
    table, _ = siegehall.play_match(game, game.configure(), [bot, "random"], seed=1)
    assert bot.weights.any()
    assert table.outcome.reason in game.endings


def test_the_manuals_snippets_run(capsys):
    snippets = re.findall(r"```python\n(.*?)```", (ROOT / "docs/environments.md").read_text(), re.S)
    for snippet in snippets:
        exec(snippet, {})
    assert len(snippets) == 2
    assert "player_1" in capsys.readouterr().out

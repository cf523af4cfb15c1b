"""Steps per CPU-second of each environment, beside PettingZoo's chess in the same run.

    python -m tests.benchmarks.environments

A step is `last()`, a draw from the action mask by the action space, and `step()`. In real time it
is one `step()` for all agents, with a draw for each. Episodes are played out, resets included.
The environments take turns in each round. Exits with 1 if a turn-based game misses the target.
"""

import statistics
import sys
import time

import siegehall
from tests.benchmarks import cli

TARGET = 3
"""Times the rate of chess."""


def turn_based_episode(env):
    env.reset()
    steps = 0
    for agent in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        done = terminated or truncated
        env.step(None if done else env.action_space(agent).sample(observation["action_mask"]))
        steps += not done
    return steps


def real_time_episode(env):
    observations, _ = env.reset()
    steps = 0
    while env.agents:
        masks = {agent: observations[agent]["action_mask"] for agent in env.agents}
        observations, *_ = env.step({a: env.action_space(a).sample(m) for a, m in masks.items()})
        steps += 1
    return steps


def rate(env, seconds, seed):
    env.reset(seed=seed)
    for number, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(10 * seed + number)
    episode = turn_based_episode if hasattr(env, "agent_iter") else real_time_episode
    started, steps = time.process_time(), 0
    while time.process_time() - started < seconds:
        steps += episode(env)
    return steps / (time.process_time() - started)


def main():
    from pettingzoo.classic.chess import chess  # It loads pygame, which prints a greeting.

    arguments = cli.arguments(__doc__, seconds=1.0, rounds=5)
    envs = {
        "chess": chess.env(),
        "chess, unwrapped": chess.raw_env(),
        "stratego": siegehall.env("stratego"),
        "cathedral": siegehall.env("cathedral"),
        "xbattle": siegehall.env("xbattle", max_steps=500),
        "rampart": siegehall.env("rampart", max_steps=500),
    }
    rates = {name: [] for name in envs}
    for seed in range(arguments.rounds):
        for name, env in envs.items():
            rates[name].append(rate(env, arguments.seconds, seed))
    medians = {name: statistics.median(figures) for name, figures in rates.items()}
    for name, figures in rates.items():
        print(
            f"{name}: {medians[name]:,.0f} steps per CPU-second ({min(figures):,.0f} to "
            f"{max(figures):,.0f}), {medians[name] / medians['chess']:.1f} times chess"
        )
    return int(min(medians["stratego"], medians["cathedral"]) < TARGET * medians["chess"])


if __name__ == "__main__":
    sys.exit(main())

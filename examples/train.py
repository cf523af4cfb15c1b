"""Trains a linear policy to play Cathedral against random moves, with numpy alone.

python train.py
siegehall arena cathedral --bots train.py:Trained,random --games 200
"""

import sys

import numpy as np

import siegehall
from siegehall.rl import PolicyBot

BOARD_PLANES = 5
OUTLINES = 33
SQUARES = 100
LEARNING_RATE = 0.05
WEIGHTS = "weights.npy"


def features(observation):
    """For each square: a constant 1, and the board within two squares of it, walls included."""
    board = np.zeros((14, 14, BOARD_PLANES + 1), np.float32)
    board[:, :, -1] = 1
    board[2:12, 2:12, -1] = 0
    board[2:12, 2:12, :-1] = observation["observation"][:, :, :BOARD_PLANES]
    windows = np.lib.stride_tricks.sliding_window_view(board, (5, 5), axis=(0, 1))
    return np.hstack([np.ones((SQUARES, 1), np.float32), windows.reshape(SQUARES, -1) / 3])


def policy(weights, seen, mask):
    """The chance of each action. An action's number is 100 times its outline plus its square."""
    scores = np.where(mask, (weights @ seen.T).ravel(), -np.inf)
    odds = np.exp(scores - scores.max())
    return odds / odds.sum()


def play(env, weights, learner, rng):
    """One episode. Returns the learner's reward, and the gradient of its moves' log-chances."""
    env.reset()
    gradient, result = np.zeros_like(weights), 0
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        mask, action = observation["action_mask"], None
        if terminated or truncated:
            result = reward if agent == learner else result
        elif agent == learner:
            seen = features(observation)
            chances = policy(weights, seen, mask)
            action = rng.choice(len(chances), p=chances)
            chances[action] -= 1
            gradient -= chances.reshape(OUTLINES, SQUARES) @ seen
        else:
            action = rng.choice(np.flatnonzero(mask))
        env.step(action)
    return result, gradient


def train(episodes):
    """REINFORCE: make the moves of games that went better than usual more likely."""
    env, rng = siegehall.env("cathedral"), np.random.default_rng(0)
    env.reset(seed=0)
    weights = np.zeros((OUTLINES, features(env.last()[0]).shape[1]))
    usual = 0.0
    for episode in range(1, episodes + 1):
        reward, gradient = play(env, weights, f"player_{episode % 2}", rng)
        weights += LEARNING_RATE * (reward - usual) * gradient
        usual += (reward - usual) / 200
        if episode % 1000 == 0:
            print(f"{episode} games: lately scoring {(1 + usual) / 2:.0%}", flush=True)
    np.save(WEIGHTS, weights)


class Trained(PolicyBot):
    def __init__(self):
        self.weights = np.load(WEIGHTS)

    def choose(self, observation):
        return policy(self.weights, features(observation), observation["action_mask"]).argmax()


if __name__ == "__main__":
    train(int(sys.argv[1]) if sys.argv[1:] else 5000)

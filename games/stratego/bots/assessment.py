"""The position as a bot assesses it: every piece, with its rank odds and its value."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt

from games.engine import Situation
from games.stratego.board import NEIGHBOURS, SQUARES
from games.stratego.bots.beliefs import Odds, rank_odds
from games.stratego.bots.bitboards import bits, distances
from games.stratego.bots.history import History, read_history
from games.stratego.bots.knowledge import read_knowledge
from games.stratego.bots.piece_values import rank_values, strength
from games.stratego.bots.priors import is_small, priors_for
from games.stratego.bots.ranks import BOMB, FLAG, MINER, NUMBERS, RESULTS, by_number
from games.stratego.bots.units import AttackRates, EnemyPiece, OwnPiece
from games.stratego.bots.weights import STANDARD, Weights
from games.stratego.options import Options

OWN_FLAG = 1500.0
LAST_PIECE = 300.0
REVEAL_COST = 3.0
"""The cost of showing any piece's rank, besides a share of its value."""
MIN_ATTACK_RATE = 0.05
INTRUDER_FACTOR = 1.25
"""A known piece in the bot's half is worth this much more, for the harm that it may do."""


@dataclass
class Assessment:
    seat: int
    options: Options
    history: History
    own_pieces: dict[int, OwnPiece]
    enemy_pieces: dict[int, EnemyPiece]
    lakes: int
    flag: int
    walled: bool
    """Bombs stand on every side of the flag."""
    lead: float
    """The bot's strength over its enemy's."""
    weights: Weights
    own_counts: list[int]
    """By rank, the pieces that are left."""
    enemy_counts: list[int]
    hidden_counts: list[int]
    """By rank, the enemy's pieces that have not been seen."""


def assess(
    situation: Situation,
    advanced: bool,
    weights: Weights = STANDARD,
    evidence: dict[int, Odds] | None = None,
) -> Assessment:
    """`advanced` and `evidence` are as for `rank_odds`."""
    view, seat = situation.view, situation.seat
    knowledge, history = read_knowledge(situation), read_history(situation)
    army = view["army"]
    beliefs = rank_odds(
        knowledge, history, priors_for(army), 1 - seat, advanced, is_small(army), evidence or {}
    )
    own = by_number(Counter(knowledge.own.values()))
    enemy = by_number(Counter(army) - Counter(view["captured"][str(1 - seat)]))
    lead = strength(own, enemy) / strength(enemy, own)
    edge = min(2.0, max(0.7, lead))
    own_factor = weights.own_factor / sqrt(sqrt(edge**weights.trading))
    own_values = _values(own, enemy, own_factor, OWN_FLAG, weights)
    enemy_values = _values(enemy, own, 1.0, weights.enemy_flag / edge, weights)
    own_secrets = _secrets(own_values, enemy, REVEAL_COST, weights.own_hidden_share)
    enemy_secrets = _secrets(enemy_values, own, weights.discovery, weights.enemy_hidden_share)

    flag = next(square for square, rank in knowledge.own.items() if rank == "flag")
    walled = all(knowledge.own.get(square) == "bomb" for square in NEIGHBOURS[flag])
    shown = {SQUARES[name] for name, piece in view["board"].items() if piece.get("known")}
    own_pieces = {}
    for square in sorted(knowledge.own):
        rank = NUMBERS[knowledge.own[square]]
        guards = rank == BOMB and square in NEIGHBOURS[flag]
        value = weights.flag_bomb if guards else own_values[rank]
        secret = 0.0 if square in shown else own_secrets[rank]
        own_pieces[square] = OwnPiece(
            history.origin(square),
            rank,
            value,
            secret,
            square in knowledge.moved,
            guards or rank == FLAG,
        )

    hidden = [piece for piece in own_pieces.values() if piece.secret and piece.rank < BOMB]
    rates = _attack_rates(hidden, enemy_values, weights)
    lakes = bits(knowledge.lakes)
    to_flag = distances(flag, lakes)
    enemy_pieces = {}
    for square in sorted(knowledge.enemy):
        seen = knowledge.enemy[square]
        odds = [(NUMBERS[seen], 1.0)] if seen else [*enumerate(beliefs[square])]
        prices = enemy_values.copy()
        prices[BOMB] += (
            enemy_values[FLAG]
            / 3
            * sum(beliefs[behind][FLAG] for behind in NEIGHBOURS[square] if behind in beliefs)
        )
        if seen and square // 50 == seat:
            prices[NUMBERS[seen]] *= INTRUDER_FACTOR
        if to_flag[square] < 7:
            for rank in (MINER,) if walled else range(BOMB):
                prices[rank] += weights.near_flag_bonus / to_flag[square]
        enemy_pieces[square] = EnemyPiece(
            history.origin(square),
            [(rank, chance) for rank, chance in odds if chance],
            prices,
            None if seen else enemy_secrets,
            square in knowledge.moved,
            rates,
        )
    options = Options.model_validate(situation.options)
    return Assessment(
        seat,
        options,
        history,
        own_pieces,
        enemy_pieces,
        lakes,
        flag,
        walled,
        lead,
        weights,
        own,
        enemy,
        by_number(knowledge.unseen),
    )


def _values(
    own: list[int], enemy: list[int], scale: float, flag: float, weights: Weights
) -> list[float]:
    last = LAST_PIECE if sum(own[:BOMB]) == 1 else 0.0
    value = rank_values(own, enemy, weights)
    return [scale * mobile + last for mobile in value[:BOMB]] + [value[BOMB], flag]


def _secrets(value: list[float], enemy: list[int], least: float, share: float) -> list[float]:
    """The value of keeping each rank hidden. It falls with the number of mobile enemies."""
    share *= min(1.0, sum(enemy[:BOMB]) / 25)
    return [least + share * piece for piece in value[:FLAG]] + [least]


def _attack_rates(
    hidden: list[OwnPiece], enemy_values: list[float], weights: Weights
) -> AttackRates:
    """To the enemy, a piece that has moved may be any of `hidden`, so weak ranks attack less."""
    usual, by_rank = weights.attack_rate_moved, [0.0] * BOMB
    for rank in range(BOMB) if hidden and weights.enemy_prudence else ():
        results = RESULTS[rank]
        won = sum(piece.value for piece in hidden if results[piece.rank] != "defender")
        lost = enemy_values[rank] * sum(results[piece.rank] != "attacker" for piece in hidden)
        rate = usual + weights.enemy_prudence * (won / (won + lost) - 0.5)
        by_rank[rank] = min(1.0, max(MIN_ATTACK_RATE, rate)) - usual
    return AttackRates(weights.attack_rate_unmoved, usual, by_rank, weights.officer_fear)

"""The position as a bot reckons it: every piece, with its odds and its worth."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt

from games.engine import Situation
from games.stratego.board import NEIGHBOURS, SQUARES
from games.stratego.bots.beliefs import believe
from games.stratego.bots.history import History, recall
from games.stratego.bots.intel import gather
from games.stratego.bots.priors import habits, is_small
from games.stratego.bots.ranks import BOMB, FLAG, MINER, NUMBERS, by_number
from games.stratego.bots.terrain import bits, distances
from games.stratego.bots.units import Foe, Soldier
from games.stratego.bots.worth import strength, worths
from games.stratego.options import Options

OWN_FLAG = 1500.0
ENEMY_FLAG = 800.0
"""In an even game. The further ahead a side is, the less it need stake on a guess."""
GUARD = 150.0
"""A bomb beside the bot's flag."""
LAST_PIECE = 300.0
SECRECY = 0.22
"""The share of a piece's worth that lies in its being unknown, while armies are large."""
DISCOVERY = 3.0
RAIDER = 1.25
"""A known piece in the bot's half is worth this much more, for the harm that it may do."""
BOUNTY = 180.0
"""On an enemy that is beside the flag and could take it. It falls with the distance."""


@dataclass
class Front:
    seat: int
    options: Options
    history: History
    soldiers: dict[int, Soldier]
    foes: dict[int, Foe]
    lakes: int
    flag: int
    walled: bool
    """Bombs stand on every side of the flag."""
    lead: float
    """The bot's strength over its enemy's."""


def reckon(situation: Situation, shrewd: bool) -> Front:
    view, seat = situation.view, situation.seat
    intel, history = gather(situation), recall(situation)
    army = view["army"]
    beliefs = believe(intel, history, habits(army), 1 - seat, shrewd, is_small(army))
    own = by_number(Counter(intel.own.values()))
    enemy = by_number(Counter(army) - Counter(view["captured"][str(1 - seat)]))
    lead = strength(own, enemy) / strength(enemy, own)
    edge = min(2.0, max(0.7, lead))
    # The side that is ahead holds its own pieces cheaper, and so seeks exchanges.
    own_worths = _worths(own, enemy, 1 / sqrt(sqrt(edge)), OWN_FLAG)
    enemy_worths = _worths(enemy, own, 1.0, ENEMY_FLAG / edge)
    own_secrets, enemy_secrets = _secrets(own_worths, enemy), _secrets(enemy_worths, own)

    flag = next(square for square, rank in intel.own.items() if rank == "flag")
    walled = all(intel.own.get(square) == "bomb" for square in NEIGHBOURS[flag])
    shown = {SQUARES[name] for name, piece in view["board"].items() if piece.get("known")}
    soldiers = {}
    for square in sorted(intel.own):
        rank = NUMBERS[intel.own[square]]
        guards = rank == BOMB and square in NEIGHBOURS[flag]
        worth = GUARD if guards else own_worths[rank]
        secret = 0.0 if square in shown else own_secrets[rank]
        soldiers[square] = Soldier(
            history.origin(square),
            rank,
            worth,
            secret,
            square in intel.moved,
            guards or rank == FLAG,
        )

    lakes = bits(intel.lakes)
    to_flag = distances(flag, lakes)
    foes = {}
    for square in sorted(intel.enemy):
        seen = intel.enemy[square]
        odds = [(NUMBERS[seen], 1.0)] if seen else [*enumerate(beliefs[square])]
        prices = enemy_worths.copy()
        prices[BOMB] += (
            enemy_worths[FLAG]
            / 3
            * sum(beliefs[behind][FLAG] for behind in NEIGHBOURS[square] if behind in beliefs)
        )
        if seen and square // 50 == seat:
            prices[NUMBERS[seen]] *= RAIDER
        if to_flag[square] < 7:
            for rank in (MINER,) if walled else range(BOMB):
                prices[rank] += BOUNTY / to_flag[square]
        foes[square] = Foe(
            history.origin(square),
            [(rank, chance) for rank, chance in odds if chance],
            prices,
            None if seen else enemy_secrets,
            square in intel.moved,
        )
    options = Options.model_validate(situation.options)
    return Front(seat, options, history, soldiers, foes, lakes, flag, walled, lead)


def _worths(own: list[int], enemy: list[int], scale: float, flag: float) -> list[float]:
    last = LAST_PIECE if sum(own[:BOMB]) == 1 else 0.0
    worth = worths(own, enemy)
    return [scale * mobile + last for mobile in worth[:BOMB]] + [worth[BOMB], flag]


def _secrets(worth: list[float], enemy: list[int]) -> list[float]:
    """A secret is worth less as there are fewer enemies to keep it from."""
    share = SECRECY * min(1.0, sum(enemy[:BOMB]) / 25)
    return [DISCOVERY + share * piece for piece in worth[:FLAG]] + [DISCOVERY]

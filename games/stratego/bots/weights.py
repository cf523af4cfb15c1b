"""The numbers by which levels that search differ. The defaults are `medium`'s and `hard`'s.

Values are in points, where the strongest piece in play is worth about 240.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    # What pieces are worth.
    mobile_bonus: float = 150.0
    """Shared among a side's mobile pieces, so that the last ones are worth more."""
    miner_bonus: float = 70.0
    """Shared among a side's miners, while there are bombs to clear."""
    spy_bonus: float = 60.0
    """Added to a spy while the enemy has a marshal."""
    scout_bonus: float = 3.0
    own_factor: float = 1.0
    """The value of one of the bot's mobile pieces over the enemy's like it, in an even game."""
    trading: float = 1.0
    """How strongly a lead lowers that factor, so that the side ahead seeks exchanges."""
    enemy_flag: float = 800.0
    """Its value in an even game. It falls as the bot's lead grows, so that it gambles less."""
    flag_bomb: float = 150.0
    """The value of a bomb beside the bot's flag."""
    near_flag_bonus: float = 180.0
    """Added to an enemy beside the flag that could take it. It falls with the distance."""
    own_hidden_share: float = 0.22
    """The share of a piece's worth that lies in its being unknown, while armies are large."""
    enemy_hidden_share: float = 0.22
    discovery: float = 3.0
    """What it is worth to learn any enemy's rank, besides that share."""

    # What the enemy is expected to do.
    attack_rate_moved: float = 0.85
    """How often an enemy that would win does attack a hidden piece that has moved."""
    attack_rate_unmoved: float = 0.4
    enemy_prudence: float = 0.0
    """How far the first of those rates follows the odds of the attack, as the enemy sees them."""
    officer_fear: float = 1.0
    """Multiplies an unlikely threat to a known colonel or better, for which ambushes are laid."""

    # Plans.
    step_share: float = 0.25
    """How much of a prize a step towards it earns, before the distance is counted."""
    attack_share: float = 0.25
    """How much of a prize the attack earns, besides what the search finds."""
    catch_chance: float = 0.6
    """The chance of catching a piece that can be seen to move."""
    revisit_cost: float = 0.4
    """The cost of stepping on to a square, for each visit by that piece since the last fight."""
    caution: float = 0.0
    """The share of an attack's expected loss that is counted a second time."""
    caution_when_ahead: float = 0.0
    """Added to that share as the bot's strength grows to twice its enemy's."""
    unused_scout: float = 100.0
    """What a small army's scout is worth for the better shot that it may have later."""

    # The search.
    discount: float = 0.96
    """What is left of a gain that comes one move later."""
    min_threat_chance: float = 0.7
    """An enemy's threat is searched only if it is at least this likely to succeed."""


STANDARD = Weights()

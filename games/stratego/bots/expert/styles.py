"""The numbers that `expert` plays by. docs/bots.md says how they were fitted."""

from dataclasses import dataclass

from games.stratego.bots.expert.cover import Cover
from games.stratego.bots.expert.placing import Placing
from games.stratego.bots.weights import Weights
from games.stratego.pieces import Rank


@dataclass(frozen=True)
class Style:
    weights: Weights
    cover: Cover
    placing: Placing


FORWARD: dict[Rank, float] = {
    "bomb": 7.4,
    "marshal": 1.6,
    "captain": 2.2,
    "lieutenant": 0.6,
    "scout": 2.5,
}
"""In a full army's setup, a rank's weight is multiplied by this for each row from the back."""
SMALL_ARMY_FLAG_POWER = 0.6
"""Below 1, so that a small army's flag is harder to guess than a person's."""

FULL_ARMY = Style(
    Weights(
        miner_bonus=130.0,
        spy_bonus=80.0,
        scout_bonus=0.0,
        own_factor=1.33,
        trading=0.55,
        enemy_flag=1000.0,
        flag_bomb=400.0,
        near_flag_bonus=120.0,
        own_hidden_share=0.08,
        enemy_hidden_share=0.15,
        discovery=1.1,
        attack_rate_moved=0.88,
        attack_rate_unmoved=0.18,
        enemy_prudence=0.9,
        officer_fear=3.0,
        attack_share=0.08,
        catch_chance=0.55,
        revisit_cost=0.3,
        caution=0.52,
        caution_when_ahead=0.3,
        discount=0.93,
        min_threat_chance=0.6,
    ),
    Cover(
        miner_cost=300.0,
        other_cost=240.0,
        lead_factor=3.0,
        miner_suspicion=0.75,
        unmoved_share=0.0,
        even_lag=-0.7,
        spread=1.4,
        lag_cost=0.02,
    ),
    Placing(
        first_move_cost=5.0,
        follow_up_bonus=0.8,
        pressure_share=0.06,
        danger_share=0.06,
        advance_bonuses=(0.35, 0.35, 0.35, 0.35, 0.35, 0.35, 0.35, 0.0, 0.0, 0.0),
    ),
)

SMALL_ARMY = Style(
    Weights(
        mobile_bonus=200.0,
        miner_bonus=85.0,
        scout_bonus=1.0,
        own_factor=1.14,
        enemy_flag=330.0,
        flag_bomb=200.0,
        near_flag_bonus=150.0,
        attack_rate_moved=0.94,
        step_share=0.18,
        attack_share=0.0,
        catch_chance=0.45,
        caution=0.43,
        caution_when_ahead=0.1,
        unused_scout=65.0,
        discount=0.945,
        min_threat_chance=0.6,
    ),
    Cover(
        miner_cost=730.0,
        other_cost=730.0,
        lead_factor=1.0,
        miner_suspicion=1.0,
        unmoved_share=0.3,
        even_lag=-0.2,
        spread=1.6,
        lag_cost=0.005,
    ),
    Placing(
        first_move_cost=0.0,
        follow_up_bonus=0.0,
        pressure_share=0.03,
        danger_share=0.0,
        advance_bonuses=(-0.5, -0.5, 0.0, 0.0, 0.0, 0.0, 0.0, 0.6, 0.0, -0.9),
    ),
)

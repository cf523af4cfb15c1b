"""The arithmetic of ratings: openskill's Plackett-Luce model, on the usual scale of chess."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce


class Skill(NamedTuple):
    mu: float
    sigma: float


NEWCOMER = Skill(1500.0, 350.0)
_MODEL = PlackettLuce(mu=NEWCOMER.mu, sigma=NEWCOMER.sigma, beta=175.0, tau=3.5)


def rate(
    skills: Mapping[int, Skill], teams: Sequence[Sequence[int]], winners: Collection[int]
) -> dict[int, Skill]:
    """Each seat's new skill. Teams with a winner share first place, and the others second."""
    sides = [[_MODEL.rating(*skills[seat]) for seat in team] for team in teams]
    ranks = [0.0 if any(seat in winners for seat in team) else 1.0 for team in teams]
    return {
        seat: Skill(rating.mu, min(rating.sigma, NEWCOMER.sigma))
        for team, side in zip(teams, _MODEL.rate(sides, ranks=ranks), strict=True)
        for seat, rating in zip(team, side, strict=True)
    }

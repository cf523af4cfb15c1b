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
    skills: Mapping[int, Skill], teams: Sequence[Sequence[int]], losers: Collection[int]
) -> dict[int, Skill]:
    """Each seat's new skill. Teams of losers share second place, and the others first.

    A loser whose team did not lose has left it, and is rated as if the team had come last.
    """
    ranks = [float(all(seat in losers for seat in team)) for team in teams]
    new = _rate_ranked(skills, teams, ranks)
    for number, team in enumerate(teams):
        if not ranks[number] and (leavers := [seat for seat in team if seat in losers]):
            last = _rate_ranked(skills, teams, [*ranks[:number], 2.0, *ranks[number + 1 :]])
            new |= {seat: last[seat] for seat in leavers}
    return new


def _rate_ranked(
    skills: Mapping[int, Skill], teams: Sequence[Sequence[int]], ranks: list[float]
) -> dict[int, Skill]:
    sides = [[_MODEL.rating(*skills[seat]) for seat in team] for team in teams]
    return {
        seat: Skill(rating.mu, min(rating.sigma, NEWCOMER.sigma))
        for team, side in zip(teams, _MODEL.rate(sides, ranks=ranks), strict=True)
        for seat, rating in zip(team, side, strict=True)
    }

"""The end of a round, after building: score, lives, and whether the match is over."""

from collections.abc import Sequence

from games.engine import Event, Outcome
from games.rampart import bonuses, building, grunts, houses
from games.rampart.castles import clear_bank
from games.rampart.scoring import castle_count, round_points
from games.rampart.state import State


def end_round(state: State) -> list[Event]:
    events = building.sweep(state) + grunts.repair_castles(state) + bonuses.collect(state)
    state.fires = [(spot, rounds - 1) for spot, rounds in state.fires if rounds > 1]
    contenders = state.standing()
    events += [_score_seat(state, seat) for seat in contenders]
    state.outcome = _outcome(state, contenders)
    if not state.outcome:  # The last board stays as it was, to show why the match ended.
        for seat in contenders:
            if state.players[seat].starting:
                clear_bank(state, seat)
        houses.rebuild(state)
    return events


def _score_seat(state: State, seat: int) -> Event:
    player = state.players[seat]
    tiles, castles = state.territory(seat).bit_count(), len(state.held_castles(seat))
    points = round_points(tiles, castle_count(state, seat))
    player.score += points
    player.starting = not castles
    if not castles:
        player.lives -= 1
        player.out = not player.lives
    elif state.options.lives_return:
        player.lives = state.options.lives
    totals = {"tiles": tiles, "castles": castles, "points": points, "lives": player.lives}
    return Event({"type": "settled", "round": state.round, "seat": seat, **totals})


def _outcome(state: State, contenders: Sequence[int]) -> Outcome | None:
    options, standing = state.options, state.standing()
    if options.solo:
        return None if standing else Outcome((), "overrun")
    if len(teams := _teams_of(state, standing)) == 1:
        return _win(state, teams[0], "last_standing")
    if not standing:
        return _best_of(state, contenders, "score")
    if options.conquest and (conquerors := [s for s in standing if _holds_every_castle(state, s)]):
        return _best_of(state, conquerors, "conquest")
    if state.round < options.rounds:
        return None
    on_points = _best_of(state, standing, "score")
    return on_points if on_points.winners or state.round > options.rounds else None


def _holds_every_castle(state: State, seat: int) -> bool:
    return len(state.held_castles(seat)) == sum(castle.seat == seat for castle in state.castles)


def _best_of(state: State, seats: Sequence[int], reason: str) -> Outcome:
    """The best score among the teams of `seats` wins. An ally who is out still adds theirs."""
    teams = _teams_of(state, seats)
    scores = {team: sum(state.players[seat].score for seat in team) for team in teams}
    leaders = [team for team in teams if scores[team] == max(scores.values())]
    return _win(state, leaders[0], reason) if len(leaders) == 1 else Outcome((), "tied")


def _teams_of(state: State, seats: Sequence[int]) -> list[tuple[int, ...]]:
    return [team for team in state.options.lineup if not set(team).isdisjoint(seats)]


def _win(state: State, team: tuple[int, ...], reason: str) -> Outcome:
    return Outcome(tuple(seat for seat in team if not state.players[seat].left), reason)


def withdraw(state: State, seat: int, reason: str) -> None:
    player = state.players[seat]
    player.left = player.out = player.done = True
    player.lives = player.to_place = 0
    if len(teams := _teams_of(state, state.standing())) > 1:
        clear_bank(state, seat)
    else:
        state.outcome = _win(state, teams[0] if teams else (), reason)

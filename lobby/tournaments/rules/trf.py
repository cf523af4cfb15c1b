"""Writes an event in FIDE's Tournament Report File format, with the usual extensions."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.formats import ARENA, FORMATS, KNOCKOUT, ROUND_ROBIN, SWISS
from lobby.tournaments.rules.results import Encounter, Mark
from lobby.tournaments.rules.standings import standings

TYPES = {
    SWISS: "Individual: Swiss-System",
    ROUND_ROBIN: "Individual: Round-Robin",
    KNOCKOUT: "Individual: Knockout",
    ARENA: "Individual: Arena",
}
CODES = {
    Mark.WIN: "1",
    Mark.DRAW: "=",
    Mark.LOSS: "0",
    Mark.FORFEIT_WIN: "+",
    Mark.FORFEIT_LOSS: "-",
    Mark.BYE: "U",
}
NOT_PAIRED = "0000 - Z"


class Heading(NamedTuple):
    name: str
    format: str
    organiser: str
    began: date | None
    ended: date | None


class Player(NamedTuple):
    name: str
    rating: int | None


def write(heading: Heading, event: Event, players: Mapping[int, Player]) -> str:
    """It has the games that have a result. Points are plain sums, with nothing for streaks."""
    if heading.format in (SWISS, ROUND_ROBIN):
        event = _without_round_in_play(event)
    rounds, scoring = _rounds(event, heading.format), event.scoring
    lines = [f"012 {heading.name}"]
    for code, day in (("042", heading.began), ("052", heading.ended)):
        lines += [f"{code} {day:%Y/%m/%d}"] if day else []
    lines += [f"062 {len(event.players)}", f"092 {TYPES[heading.format]}"]
    lines += [f"102 {heading.organiser}"] if heading.organiser else []
    lines += [f"XXR {max(event.rounds, len(rounds), 1)}"]
    lines += [f"XXC {('white1', 'black1')[event.top_seed_seat]}"]
    if (scoring.win, scoring.draw, scoring.loss) != (1, 0.5, 0):
        worth = {"BBW": scoring.win, "BBD": scoring.draw, "BBL": scoring.loss}
        lines += [f"{code} {points:4.1f}" for code, points in worth.items()]
    for player, rank, *_ in sorted(standings(event, FORMATS[heading.format])):
        points = sum(scoring.worth(each.mark) for each in event.history[player])
        name, rating = players[player]
        total = f"{points:4.1f}" if points < 100 else f"{points:4.0f}"  # It has four columns.
        results = "".join(f"  {_block(each.get(player))}" for each in rounds)
        lines.append(
            f"001 {player:4}{'':6}{name:33.33} {rating or '':>4}{'':28}{total} {rank:4}{results}"
        )
    return "\n".join(lines) + "\n"


def _without_round_in_play(event: Event) -> Event:
    """Those who are still playing would otherwise be reported as absent from it."""
    in_play = {game.round for game in event.games if game.result is None}
    return replace(event, games=tuple(game for game in event.games if game.round not in in_play))


def _rounds(event: Event, format: str) -> list[dict[int, Encounter]]:
    """A player has one game in a round of the file, so replays take rounds of their own.

    An arena's games each go in the earliest round that keeps both players' games in order.
    """
    rounds: list[dict[int, Encounter]] = []
    used = dict.fromkeys(event.players, 0)
    for game in event.games:
        if encounters := dict(game.encounters()):
            after = max(used[player] for player in encounters)
            number = after + 1 if format == ARENA else max(after + 1, game.round)
            rounds += [{} for _ in range(number - len(rounds))]
            rounds[number - 1] |= encounters
            used |= dict.fromkeys(encounters, number)
    return rounds


def _block(encounter: Encounter | None) -> str:
    if encounter is None:
        return NOT_PAIRED
    if encounter.opponent is None:
        return f"0000 - {CODES[encounter.mark]}"
    return f"{encounter.opponent:4} {'wb'[encounter.seat]} {CODES[encounter.mark]}"

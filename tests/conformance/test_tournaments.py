"""Swiss pairing and reports against events from bbpPairings, a FIDE-endorsed program."""

from itertools import chain

from caissify_pairings.trf import parse_trf

from lobby.tournaments.rules import trf
from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.formats import FORMATS, SWISS
from lobby.tournaments.rules.results import Game, Result

RESULTS = {
    "10": Result.FIRST,
    "01": Result.SECOND,
    "==": Result.DRAW,
    "+-": Result.FIRST_BY_FORFEIT,
    "-+": Result.SECOND_BY_FORFEIT,
    "--": Result.BOTH_FORFEIT,
}


def rounds_in(report):
    """Every player's seed, and each round's games."""
    results = {each["starting_number"]: each["results"] for each in parse_trf(report)["players"]}
    rounds = []
    for number in range(1, max(max(each) for each in results.values()) + 1):
        rounds.append([])
        for player, entry in ((p, each[number]) for p, each in results.items() if number in each):
            if entry["result"] == "U":
                rounds[-1].append(Game(number, player, player, None, Result.BYE))
            elif entry["color"] == "w":
                codes = entry["result"] + results[entry["opponent"]][number]["result"]
                rounds[-1].append(Game(number, player, player, entry["opponent"], RESULTS[codes]))
    return tuple(results), rounds


def test_every_round_of_every_event_has_the_same_opponents_sides_and_bye(shared_data):
    files = sorted((shared_data / "tournaments").glob("*.trf"))
    assert files
    for file in files:
        players, rounds = rounds_in(file.read_text())
        top_seed_seat = next(game.players.index(1) for game in rounds[0] if 1 in game.players)
        played = ()
        for number, games in enumerate(rounds, 1):
            present = frozenset(player for game in games for player in game.players)
            event = Event(players, present, played, len(rounds), top_seed_seat=top_seed_seat)
            ours = {game.players for game in FORMATS[SWISS].pair(event)}
            assert ours == {game.players for game in games}, f"{file.name}, round {number}"
            played += tuple(games)


def test_our_report_of_each_event_has_the_same_points_and_results_in_the_same_columns(shared_data):
    def columns(report):
        lines = (line for line in report.splitlines() if line.startswith("001"))
        return [(line[:8], line[80:84], line[89:].rstrip()) for line in lines]

    files = sorted((shared_data / "tournaments").glob("*.trf"))
    assert files
    for file in files:
        players, rounds = rounds_in(file.read_text())
        event = Event(players, frozenset(), tuple(chain(*rounds)), len(rounds))
        names = dict.fromkeys(players, trf.Player("Someone", None))
        ours = trf.write(trf.Heading("Cup", SWISS, "", None, None), event, names)
        assert columns(ours) == columns(file.read_text()), file.name

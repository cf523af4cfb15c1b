"""What `expert` has only with a full army: its clues, its network and the inputs to that."""

import pytest

from games.engine import Situation
from games.engine.arena import play_match
from games.engine.values import seen_by
from games.stratego.board import SQUARES
from games.stratego.bots.assessment import assess
from games.stratego.bots.base import moves_in
from games.stratego.bots.deepening import playable_moves, ranked_moves
from games.stratego.bots.expert import clues, network
from games.stratego.bots.expert.styles import FULL_ARMY
from games.stratego.bots.expert.surroundings import Surroundings
from games.stratego.bots.plans import plan
from games.stratego.bots.ranks import MARSHAL, NUMBERS
from games.stratego.bots.units import AttackRates, EnemyPiece, OwnPiece
from tests.games.stratego.bots.positions import BotPosition
from tests.games.stratego.diagrams import GAME, new_table


def noted(position, name):
    situation = position.situation()
    clues.read_clues(situation)
    return situation.memory["clues"].board[SQUARES[name]].clues


def after_the_general_is_shown(*reply):
    """Red's general takes the scout on B3, beside the unmoved piece on C3. Then Blue moves."""
    position = BotPosition(
        """
        . b10  .  .  . bF
        .   .  .  .  . b5
        .  b2 b6  .  .  .
        .  r9  .  .  .  .
        .   .  .  .  . rF
        """,
        lakes=False,
    )
    position.move("B2", "B3")
    position.move(*reply)
    return position


def test_a_piece_that_steps_up_to_a_known_general_is_likelier_to_be_the_marshal():
    position = after_the_general_is_shown("B5", "B4")
    assert "approached general" in noted(position, "B4")
    situation = position.situation()
    without, with_clues = (
        assess(situation, False, evidence=given).enemy_pieces[SQUARES["B4"]].chance(MARSHAL)
        for given in (None, clues.read_clues(situation))
    )
    assert with_clues > without + 0.1


def test_an_unmoved_piece_that_spares_a_known_general_is_unlikely_to_be_the_marshal():
    position = after_the_general_is_shown("F4", "F3")
    assert noted(position, "C3") == {"spared general"}
    likelihoods = clues.read_clues(position.situation())[SQUARES["C3"]]
    assert 3 * likelihoods[NUMBERS["marshal"]] < likelihoods[NUMBERS["bomb"]]


def test_a_piece_that_steps_away_has_fled():
    assert "fled general" in noted(after_the_general_is_shown("C3", "D3"), "D3")


@pytest.mark.parametrize(
    ("rank", "secret", "odds", "feared"),
    [
        ("colonel", 0, 0.1, 0.3),
        ("colonel", 0, 0.25, 0.55),
        ("colonel", 5, 0.1, 0.154),
        ("major", 0, 0.1, 0.154),
    ],
)
def test_only_a_known_officer_fears_an_unlikely_ambush_threefold(rank, secret, odds, feared):
    rates = AttackRates(1, 1, [0] * 10, FULL_ARMY.weights.officer_fear)
    ranks = [(MARSHAL, odds), (NUMBERS["scout"], 1 - odds)]
    enemy = EnemyPiece(99, ranks, [10] * 12, [1] * 12, True, rates)
    piece = OwnPiece(0, NUMBERS[rank], 100, secret, True, False)
    assert enemy.threat_to(piece).chance == pytest.approx(feared)


def test_the_surroundings_tell_a_threat_from_one_that_a_friend_would_avenge():
    position = BotPosition(
        """
         .  b8  .  . bF
         .   .  .  .  .
        r9  r6  .  .  .
         .   .  .  . rF
        """,
        known="B4",
        lakes=False,
    )
    around = Surroundings(assess(position.situation(), False))
    here, aside, ahead = (around.of(SQUARES["B2"], SQUARES[s]) for s in ("B2", "C2", "B3"))
    assert (here["known threats two away"], here["threats that a friend would avenge"]) == (1, 1)
    assert here["hidden protectors beside"] == 1
    assert (ahead["known threats beside"], ahead["threats that a friend would avenge"]) == (1, 0)
    assert (aside["known threats near"], aside.get("known threats beside")) == (1, None)


def test_a_unit_counts_only_while_its_sum_is_positive(monkeypatch):
    weights = {"up": [500, 2000, -2000], "output": [1000, 3000]}
    monkeypatch.setattr(network, "WEIGHTS", weights)
    outputs = [network._output(network._add([0, 0, 0], {"up": value})) for value in (1, 0, -1)]
    assert outputs == pytest.approx([0.5 + 2, 0, -0.5 + 6])


@pytest.fixture(scope="module")
def situations():
    """Every third position of a match between two other bots."""
    _, record = play_match(GAME, GAME.configure(), ["hard", "hard"], 3, max_moves=300, effort=0.05)
    table, events, found = new_table("classic"), [], []
    for entry in record.entries:
        events += table.apply(entry.seat, entry.action)
        if table.moves % 3 == 2 and not table.outcome:
            seat, options = table.state.turn, table.options.model_dump()
            found.append(Situation(seat, options, table.view(seat), seen_by(events, seat), 1, 0.02))
    return found


def test_every_weight_of_the_network_has_an_input_that_play_gives(situations, monkeypatch):
    given, add = {"output"}, network._add

    def note_and_add(sums, features):
        given.update(name for name, value in features.items() if value)
        return add(sums, features)

    monkeypatch.setattr(network, "_add", note_and_add)
    for situation in situations:
        GAME.bots()["expert"].decide(situation)
    assert given == network.WEIGHTS.keys()


def test_the_playable_moves_are_those_that_a_full_search_puts_within_the_margin(situations):
    dropped = deepened = 0
    for situation in situations[::4]:
        position = assess(situation, True)
        scores = plan(position, moves_in(situation.view), situation.view["quiet"])
        ranked, _ = ranked_moves(position, scores, 1e9, 2, len(scores), None)
        expected = {m: value - scores[m] for m, value in ranked if value > ranked[0][1] - 10}
        assert playable_moves(position, scores, 1e9, 2, 10) == pytest.approx(expected, abs=1e-4)
        shallow = playable_moves(position, scores, 1e9, 0, 10)
        assert playable_moves(position, scores, 0, 8, 10) == shallow
        dropped += len(scores) - len(expected)
        deepened += shallow != pytest.approx(expected, abs=1e-4)
    assert dropped
    assert deepened


def test_the_network_s_inputs_are_still_those_that_it_was_fitted_to(situations):
    """If this fails after a change to plans, values or the search, measure the bot's strength."""
    expert, found = GAME.bots()["expert"], []
    for situation in situations[5::20]:
        liked = expert.full_army_preferences(situation, sorted(moves_in(situation.view)))
        found.append(sum(liked.values()) / len(liked))
    assert found == pytest.approx([-7.35, -11.04, -4.92], abs=0.01)

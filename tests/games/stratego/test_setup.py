import pytest

from games.engine import Refused
from games.engine.values import seen_by
from tests.games.stratego.diagrams import BLUE, GAME, RED, deploy, full_draft, new_table, refusal

READY = {"type": "ready"}


def setup(**pieces):
    return {"type": "setup", "pieces": pieces}


@pytest.mark.parametrize(
    ("preset", "size"),
    [("classic", 40), ("barrage", 8), ("duel", 10), ("tournament", 40), ("stratego2go", 40)],
)
def test_the_battle_starts_when_both_whole_armies_are_ready(preset, size):
    table = new_table(preset)
    assert table.to_act() == (RED, BLUE)
    assert seen_by(deploy(table, BLUE), RED) == [{"type": "ready", "seat": BLUE}]
    assert (table.to_act(), GAME.preparing(table.state)) == ((RED,), True)
    assert seen_by(deploy(table, RED), "fair")[-1] == {"type": "battle"}
    view = table.view("fair")
    assert (view["phase"], view["turn"], view["placed"]) == ("battle", RED, [size, size])
    assert view["board"].keys() == full_draft(table, RED).keys() | full_draft(table, BLUE).keys()


def test_a_draft_replaces_the_one_before():
    table = new_table()
    table.apply(RED, setup(A1="flag", B2="bomb"))
    table.apply(RED, setup(C3="flag"))
    assert table.view(RED)["board"] == {"C3": {"seat": 0, "rank": "flag"}}


def test_the_opponent_sees_only_how_many_are_placed_and_a_full_spectator_sees_the_draft():
    table = new_table()
    table.apply(BLUE, setup(C8="flag", E7="scout"))
    for audience in (RED, "fair"):
        assert table.view(audience)["board"] == {"J10": {"seat": 1}, "I10": {"seat": 1}}
        assert table.view(audience)["placed"] == [0, 2]
    assert table.view("full")["board"]["C8"] == {"seat": 1, "rank": "flag"}


@pytest.mark.parametrize(
    ("action", "code", "message"),
    [
        (setup(A5="flag"), "not_your_rows", "Place your pieces on your own rows, 1 to 4."),
        (setup(K1="flag"), "bad_square", "Squares run from A1 to J10."),
        (setup(A1="spy", A2="spy"), "too_many", "Your army has 1 spy, but this setup has 2."),
        (setup(A1="major"), "too_many", "Your army has 0 majors, but this setup has 1."),
        (READY, "incomplete", "You still have 7 pieces to place."),
    ],
)
def test_a_bad_setup_is_refused_and_the_draft_is_kept(action, code, message):
    table = new_table("barrage")
    table.apply(RED, setup(B1="flag"))
    assert refusal(table, RED, action).args == (code, message)


def test_reds_squares_are_no_use_to_blue():
    table = new_table()
    assert refusal(table, BLUE, setup(**full_draft(table, RED))).code == "not_your_rows"


def test_a_setup_is_final_once_declared():
    table = new_table()
    deploy(table, RED)
    assert refusal(table, RED, setup()).code == refusal(table, RED, READY).code == "already_ready"
    deploy(table, BLUE)
    assert refusal(table, BLUE, setup()).code == "setup_over"


def test_aborting_keeps_a_favourite_setup_secret():
    table = new_table()
    deploy(table, RED)
    deploy(table, BLUE)
    table.apply(BLUE, {"type": "abort"})
    assert table.view(BLUE)["board"]["A1"] == {"seat": 0}


@pytest.mark.parametrize("options", [{"army": "navy"}, {"shuttle_limit": -1}, {"moats": True}])
def test_a_bad_option_is_refused_by_name(options):
    with pytest.raises(Refused, match=next(iter(options))):
        GAME.configure("classic", options)


def test_every_option_has_a_label_and_an_explanation():
    for field in GAME.options_model.model_fields.values():
        assert field.title
        assert field.description

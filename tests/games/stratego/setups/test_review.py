import pytest

from games.engine import Entry
from games.stratego.board import SQUARES
from games.stratego.setups import survey, usualness
from games.stratego.setups.layout import mirrored, named
from games.stratego.setups.rules import StrategoSetups
from games.stratego.setups.text import read
from games.stratego.setups.weaknesses import weaknesses
from tests.support.setups import BARRAGE, CLASSIC


def swapped(text, swaps):
    layout = read(text)
    for swap in swaps.split():
        first, second = (SQUARES[name] for name in swap.split("-"))
        layout = {{first: second, second: first}.get(s, s): rank for s, rank in layout.items()}
    return layout


@pytest.mark.parametrize(
    "text, swaps, codes",
    [
        (CLASSIC, "", []),
        (CLASSIC, "E2-E4", ["spy_open"]),
        (CLASSIC, "E1-E4", ["flag_open", "flag_unguarded"]),
        (CLASSIC, "E1-C4", ["flag_in_front", "flag_unguarded"]),
        (CLASSIC, "B3-H1", ["marshal_behind"]),
        (CLASSIC, "A1-B4 G1-C4 H1-F4 I2-I4", ["miners_in_front"]),
        (CLASSIC, "A4-A1 D4-A2 E4-C1 G4-C2 H4-D2 J4-F2 E3-G2 I3-H2", ["scouts_behind"]),
        (CLASSIC, "J1-F3", ["shut_in"]),
        (CLASSIC, "B1-A4 D1-B4 F1-E4 I1-F4 B2-I4 J2-J4", ["no_move", "flag_unguarded"]),
        (BARRAGE, "", []),
        (BARRAGE, "A4-C4", ["flag_open"]),
        (BARRAGE, "A1-C1", []),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_plain_weaknesses_are_warned_of(text, swaps, codes):
    assert [weakness.code for weakness in weaknesses(swapped(text, swaps))] == codes


def test_a_setup_is_as_usual_as_its_mirror_image_and_more_so_than_itself_back_to_front():
    layout = read(CLASSIC)
    percent, (verdict, flag) = usualness.compare(layout)
    assert 50 < percent == usualness.compare(mirrored(layout))[0]
    assert verdict == f"More usual than {percent}% of 64,920 setups played on Gravon."
    assert flag.startswith("17% of them have the flag there")
    percent, (verdict, flag) = usualness.compare({39 - s: rank for s, rank in layout.items()})
    assert (percent, verdict[:19], flag[:10]) == (0, "Less usual than 99%", "Hardly any")


def test_duel_and_unfinished_setups_are_compared_with_nothing():
    duel = {**read(BARRAGE), 10: "bomb", 11: "miner"}
    assert usualness.compare(duel) == (None, ["There are no Gravon statistics for this army."])
    assert usualness.compare({0: "flag"}) == (None, [])


def test_the_setup_that_was_played_is_the_last_draft_turned_round_for_blue():
    drafts = [{"A7": "flag"}, {"J10": "flag", "I7": "spy"}]
    log = [Entry(1, {"type": "setup", "pieces": draft}) for draft in drafts]
    log.append(Entry(0, {"type": "ready"}))
    rules = StrategoSetups()
    assert rules.played(log, 1) is None
    assert rules.played([*log, Entry(1, {"type": "ready"})], 1) == {"A1": "flag", "B4": "spy"}
    assert rules.key(named(read(CLASSIC))) == rules.key(named(mirrored(read(CLASSIC))))


def test_the_survey_scores_a_collections_setups_as_typed_ones_are_scored(tmp_path):
    collection = tmp_path / "setups.txt"
    collection.write_text("DAAAKLAAADAAAAAACEAAAAAAAAAAAAAAAAAAAABM\n" * 2)
    found = survey.survey(collection, "barrage")
    assert found["setups"] == 2
    assert found["percentiles"] == [round(usualness.score(read(BARRAGE), "barrage"), 2)] * 99

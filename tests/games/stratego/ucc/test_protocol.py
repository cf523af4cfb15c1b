import pytest

from games.engine.values import seen_by
from games.stratego.options import Options
from games.stratego.ucc import protocol
from games.stratego.ucc.player import play
from games.stratego.ucc.protocol import ProtocolError
from tests.games.stratego.diagrams import BLUE, GAME, RED, move, new_table

ROWS = ["FB8sB479B8", "BB31555583", "6724898974", "967B669999"]
RULES = Options(**protocol.REFEREE_RULES)


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("0 3 DOWN", move("A4", "A5")),
        ("9 6 UP 3", move("J7", "J4")),
        (" 4  4 LEFT 1\r\n", move("E5", "D5")),
        ("4 4 RIGHT", move("E5", "F5")),
        ("SURRENDER\n", {"type": "resign"}),
    ],
)
def test_x_runs_rightwards_and_y_downwards_from_reds_back_row(line, action):
    assert protocol.read_move(line) == action


@pytest.mark.parametrize("line", ["", "0 0 UP", "9 0 RIGHT", "0 3 down", "0 3 DOWN 0", "10 3 UP"])
def test_a_move_off_the_board_or_out_of_form_is_an_error(line):
    with pytest.raises(ProtocolError):
        protocol.read_move(line)


def test_a_setup_is_given_top_row_first():
    assert protocol.read_setup(RED, ROWS)["A1"] == protocol.read_setup(BLUE, ROWS)["A7"] == "flag"
    assert protocol.write_setup(protocol.read_setup(BLUE, ROWS)) == ROWS
    with pytest.raises(ProtocolError, match="short of these ranks: flag"):
        protocol.read_setup(RED, ["B" + ROWS[0][1:], *ROWS[1:]])


def test_a_fight_is_reported_from_the_attackers_side():
    event = protocol.read_report("0 3 DOWN 3 DIES 9 B", RED)
    assert event["fight"] == {"attacker": "scout", "defender": "bomb", "result": "defender"}
    assert event["scout"]
    assert protocol.write_report(event) == "0 3 DOWN 3 DIES 9 B"


def test_the_board_shows_no_enemy_rank_and_a_name_stays_one_word():
    table = new_table()
    for seat in (RED, BLUE):
        table.apply(seat, {"type": "setup", "pieces": protocol.read_setup(seat, ROWS)})
        table.apply(seat, {"type": "ready"})
    assert protocol.write_board(table.view("full"), BLUE) == (
        ["#" * 10] * 4 + ["..++..++.."] * 2 + ROWS
    )
    assert protocol.write_greeting(RED, "Ann\nQUIT x") == "RED Ann_QUIT_x 10 10"


def referee(table, seat, said):
    """The lines for `seat`, against an opponent that goes to and fro whenever it can."""
    yield protocol.write_greeting(seat, "shuttler")
    for side, rows in ((seat, said), (1 - seat, ROWS if seat == BLUE else ROWS[::-1])):
        table.apply(side, {"type": "setup", "pieces": protocol.read_setup(side, rows)})
        table.apply(side, {"type": "ready"})
    if seat == RED:
        yield "START"
    back = None
    while True:
        turn = table.state.turn
        if turn == seat:
            yield from protocol.write_board(table.view(seat), seat)
            action = protocol.read_move(said[-1])
        else:
            legal = [move(s, t) for s, ts in table.view(turn)["legal"].items() for t in ts]
            action = back if back in legal else legal[0]
            back = move(action["to"], action["from"])
        [event] = seen_by(table.apply(turn, action), turn)
        yield "QUIT" if table.outcome else protocol.write_report(event)


@pytest.mark.parametrize(("seat", "options"), [(RED, RULES), (BLUE, Options())])
def test_a_bot_plays_a_whole_game_against_an_opponent_that_knows_no_two_squares_rule(seat, options):
    table, said = new_table(**protocol.REFEREE_RULES), []
    play(GAME.bots()["medium"], options, 1, referee(table, seat, said), said.append)
    assert table.outcome.winners == (seat,)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["GREEN x 10 10"], "Expected 'COLOUR opponent 10 10'"),
        (["RED x 8 8"], "Expected 'COLOUR opponent 10 10'"),
        (["BLUE x 10 10", "0 4 DOWN OK"], "There is no piece on A5"),
        (["BLUE x 10 10", "0 3 DOWN KILLS 1 2"], "does not fit the board"),
        (["RED x 10 10", "START", *["." * 10] * 10], "The board does not follow"),
    ],
)
def test_a_referee_that_makes_no_sense_is_told_why(lines, cause):
    with pytest.raises(ProtocolError, match=cause):
        play(GAME.bots()["easy"], RULES, 1, iter(lines), [].append)


@pytest.mark.parametrize("lines", [[], ["QUIT"], ["RED x 10 10", "START", "QUIT RED VICTORY"]])
def test_quit_or_the_end_of_input_may_come_at_any_time(lines):
    said = []
    play(GAME.bots()["easy"], RULES, 1, iter(lines), said.append)
    assert len(said) == (4 if len(lines) > 1 else 0)

"""What the end of a match tells each player."""

from tests.browser.test_lobby import visit

DESCRIBE = """async ([sides, seat, teams]) => {
  const main = document.querySelector('script[src$="lobby/main.js"]').src;
  const { describeResult } = await import(new URL("../shell/wording.js", main));
  const seats = sides.map((side, number) => ({ side, left: !teams && number > 0 }));
  const match = { seats, teams, result: { winners: [0], reason: "resigned" } };
  const { headline, why } = describeResult({ match, seats: [seat] }, { ending: () => null });
  return [headline, why];
}"""


def test_whoever_left_a_match_of_three_or_lost_with_their_team_is_told_so(server, new_page):
    page = visit(server, new_page())
    three = ["Red", "Blue", "Green"]
    assert page.evaluate(DESCRIBE, [three, 1]) == [
        "You left, and lost",
        "Red wins. The last opponent resigned.",
    ]
    assert page.evaluate(DESCRIBE, [three, 0])[0] == "You win"
    assert page.evaluate(DESCRIBE, [three[:2], 1]) == ["Red wins", "Blue resigned."]
    assert page.evaluate(DESCRIBE, [three, 1, [[0], [1, 2]]])[0] == "Your team loses"

"""What the end of a match tells each player."""

from tests.browser.test_lobby import visit

DESCRIBE = """async ([sides, seat]) => {
  const main = document.querySelector('script[src$="lobby/main.js"]').src;
  const { describeResult } = await import(new URL("../shell/wording.js", main));
  const seats = sides.map((side, number) => ({ side, left: number > 0 }));
  const match = { seats, result: { winners: [0], reason: "resigned" } };
  const { headline, why } = describeResult({ match, seats: [seat] }, { ending: () => null });
  return [headline, why];
}"""


def test_whoever_left_a_match_of_three_is_told_that_they_lost_and_who_won(server, new_page):
    page = visit(server, new_page())
    three = ["Red", "Blue", "Green"]
    assert page.evaluate(DESCRIBE, [three, 1]) == [
        "You left, and lost",
        "Red wins. The last opponent resigned.",
    ]
    assert page.evaluate(DESCRIBE, [three, 0])[0] == "You win"
    assert page.evaluate(DESCRIBE, [three[:2], 1]) == ["Red wins", "Blue resigned."]

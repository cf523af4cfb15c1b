"""XBattle's lessons, in order. The boards are seven cells wide, so cell 15 is second in row three.

Blue has bases on an island wherever it plays no part, since a match ends once Blue is outnumbered.
"""

from games.engine import Text
from games.engine.lesson import Fail, Lesson, Mark, Pass, Say
from games.xbattle.lessons import goals
from games.xbattle.lessons.positions import Diagram, attack, chain
from games.xbattle.state import State

_WRONG_WAY = Text("Troops go where the arrow points, and yours points away from the gold.")
_UNFINISHED = Text("Your line stops short. Drag on from its end to the gold.")
_NO_ARROW = Say[State](
    goals.left_no_arrow, Text("A tap can switch an arrow off. Drag from your base to the gold.")
)
_NORTH = 0

VECTOR = Lesson[State](
    name="vector",
    title=Text("A vector"),
    task=Text("Drag from your red base to the gold cell, and troops flow along the arrow."),
    position=Diagram("""
        ~  .  .     .  ~  ~  b20*
        .  .  .     .  .  ~  b20*
        .  .  a20*  .  .  ~  ~
        .  .  .     .  .  .  ~
        ~  ~  .     ~  .  ~  ~
    """),
    goal=[Mark(17)],
    rules=[
        Pass(
            goals.filled(17, 10),
            Text("That arrow is a vector. Troops keep flowing along it until you remove it."),
        ),
        Fail(goals.points_away(17), _WRONG_WAY),
        Say(goals.points_at(17), Text("Here they come! The disc grows as the cell fills.")),
        Say(goals.stops_short(17), _UNFINISHED),
        _NO_ARROW,
    ],
    limit=40,
    otherwise=Text("Time is up. Start your drag on the red disc, and end it on the gold cell."),
    hint=Text("Press on the red disc, slide to the gold cell, and let go."),
    route=[16, 17],
    solution=[chain(16, 17)],
    mistake=[chain(16, 15)],
)

SUPPLY = Lesson[State](
    name="supply",
    title=Text("A supply line"),
    task=Text("Troops cannot cross water: drag one long line round the lake to the gold cell."),
    position=Diagram("""
        .     .  .  .  .  ~  b20*
        .     .  ~  .  .  ~  b20*
        .     ~  ~  ~  .  ~  ~
        a20*  ~  ~  ~  .  .  ~
        ~     ~  ~  ~  ~  ~  ~
    """),
    goal=[Mark(25)],
    rules=[
        Pass(
            goals.holds_all(25),
            Text("Your base keeps making troops, and the line keeps carrying them to its end."),
        ),
        Fail(
            goals.points_away(25), Text("That arrow points into the water. Go up, round the lake.")
        ),
        Say(goals.stops_short(25), _UNFINISHED),
        _NO_ARROW,
    ],
    limit=45,
    otherwise=Text("Time is up. The arrows must lead all the way, with no gap."),
    hint=Text("Keep pressing as you slide from cell to cell. If you let go, go on from there."),
    route=[21, 14, 8, 2, 10, 18, 25],
    solution=[chain(21, 14, 8, 1, 2, 3, 10, 18, 25)],
    mistake=[{"type": "toggle", "cell": 21, "sides": [4]}],
)

TOWNS = Lesson[State](
    name="towns",
    title=Text("Towns"),
    task=Text("Towns make troops for whoever holds them: lead yours into both marked towns."),
    position=Diagram("""
        ~  .     .  .  ~  ~  b20*
        .  .     .  *  .  ~  b20*
        .  a20*  .  .  .  ~  ~
        .  .     .  *  .  .  ~
        ~  ~     .  .  .  ~  ~
    """),
    goal=[Mark(10), Mark(24)],
    rules=[
        Pass(
            goals.holds_all(10, 24),
            Text("Three towns make three times the troops. In a match, race for them."),
        ),
        Say(goals.holds_any(10, 24), Text("That town works for you now. Take the other one too.")),
        Fail(goals.points_away(10, 24), _WRONG_WAY),
        Say(goals.stops_short(10, 24), _UNFINISHED),
        _NO_ARROW,
    ],
    limit=45,
    otherwise=Text("Time is up. Drag a line from your troops to each of the two towns."),
    hint=Text("Drag from your base to one town, and then on to the other."),
    route=[15, 16, 10, 17, 24],
    solution=[chain(15, 16, 10, 17, 24)],
    mistake=[chain(15, 14)],
)

THREE_SIDES = Lesson[State](
    name="three-sides",
    title=Text("Three sides beat one"),
    task=Text("A lone attack is beaten bit by bit: pick the blue cell to attack from all sides."),
    position=Diagram(
        """
        ~  ~  .    .    ~    ~  b20*
        ~  .  .    a20  .    ~  ~
        .  .  .    b18  .    .  ~
        ~  .  a20  .    a20  .  ~
        ~  ~  .    ~    .    ~  ~
        """,
        seed=11,  # With these dice, three sides win whenever the order is given.
    ),
    goal=[Mark(17)],
    rules=[
        Pass(
            goals.holds_all(17),
            Text("Troops arrive a few at a time. From three sides, enough arrive at once to win."),
        ),
        Fail(
            goals.repulsed(17, troops_left=42),
            Text("They arrived a few at a time, and were beaten. Send all three cells at once."),
        ),
        Fail(goals.points_away(17), _WRONG_WAY),
    ],
    limit=40,
    otherwise=Text("Time is up. One tap or click on the blue cell sends in all its neighbours."),
    hint=Text("Do not drag. Tap or click the middle of the blue cell, just once."),
    solution=[attack(17)],
    mistake=[chain(10, 17)],
)

CUTTING = Lesson[State](
    name="cutting",
    title=Text("Cutting a line"),
    task=Text("Blue’s attack lives on its supply line, which is thin: cut it at the gold cell."),
    position=Diagram("""
        ~  ~  ~        b4*>S  ~        ~  b20*
        ~  .  .        b2>S   .        ~  ~
        .  .  a20      b2>S   a20      .  ~
        ~  .  .        b2>S   .        .  ~
        ~  ~  a20*>SE  a20*   a20*>SW  ~  ~
    """),
    goal=[Mark(17)],
    rules=[
        Pass(
            goals.holds_any(10, 17, 24),
            Text("No more troops get through. A line is much easier to beat than a full cell."),
        ),
        Fail(goals.points_away(10, 17, 24), _WRONG_WAY),
    ],
    limit=40,
    otherwise=Text("Time is up, and Blue’s line is still flowing. Attack it from the side."),
    hint=Text("Tap or click the gold cell, and both of your cells beside it attack."),
    route=[16, 17],
    solution=[attack(17)],
    mistake=[chain(16, 15)],
)

MARCHING = Lesson[State](
    name="marching",
    title=Text("Marching"),
    task=Text("Press March, then the top edge of your base, to march a column to the gold cell."),
    position=Diagram(
        """
        ~  .  .  .     .  ~  b20*
        .  .  .  .     .  ~  b20*
        .  .  .  .     .  ~  ~
        .  .  .  .     .  .  ~
        ~  .  .  a20*  .  .  ~
        """,
        march=3,
    ),
    goal=[Mark(3)],
    rules=[
        Pass(
            goals.marched_to(3),
            Text("A column goes straight on by itself, and leaves a supply line behind it."),
        ),
        Pass(
            goals.holds_all(3),
            Text("Leading them by hand works too. March does it with one pick of the base’s edge."),
        ),
        Fail(
            goals.marched_astray(_NORTH),
            Text("A column leaves by the edge that you pick. Pick the top edge of your base."),
        ),
        Say(
            goals.forgot_march(3),
            Text("That is no march yet. Press the March button first, then your base’s top edge."),
        ),
    ],
    limit=40,
    otherwise=Text(
        "Time is up. With March chosen, pick the side of your base that faces the goal."
    ),
    hint=Text("March is one of the buttons. Then tap or click the top rim of your round base."),
    route=[31, 3],
    solution=[{"type": "march", "cell": 31, "sides": [_NORTH]}],
    mistake=[{"type": "march", "cell": 31, "sides": [1]}],
)

FOG = Lesson[State](
    name="fog",
    title=Text("Fog"),
    task=Text("In fog you see only near your troops: explore the gold cells to find Blue’s base."),
    position=Diagram(
        """
        .  .  .  .     .  .  b20*
        .  *  .  .     .  .  b20*
        .  .  .  .     .  .  .
        .  .  .  .     .  .  .
        ~  .  .  a20*  .  .  ~
        """,
        horizon=1,
    ),
    goal=[Mark(8), Mark(13)],
    rules=[
        Pass(goals.sees(13), Text("Found it! A thin line of troops is enough to keep watch.")),
        Say(goals.sees(8), Text("Only an empty town there. Explore the other gold cell.")),
        Say(
            goals.stops_short(8, 13),
            Text("The fog lifts where your troops go. Lead them right up to each gold cell."),
        ),
    ],
    limit=45,
    otherwise=Text("Time is up. Drag a line into the fog, right up to each gold cell."),
    hint=Text("You can drag through the fog. Try the gold cell on the right."),
    route=[31, 24, 25, 19, 12],
    solution=[chain(31, 24, 25, 19, 12)],
    mistake=[chain(31, 24, 23, 15)],
)

WINNING = Lesson[State](
    name="winning",
    title=Text("Take the last base"),
    task=Text("Lead troops to the three gold cells, let them fill, then attack Blue’s base."),
    position=Diagram("""
        ~  ~     ~     ~     ~     ~     ~
        ~  ~     ~     b14*  ~     ~     ~
        ~  .     .     .     .     .     ~
        ~  a20*  a20*  a20*  a20*  a20*  ~
        ~  ~     ~     ~     ~     ~     ~
    """),
    goal=[Mark(16), Mark(17), Mark(18)],
    rules=[
        Pass(goals.won("conquest"), Text("Gather first, then strike from many sides.")),
        Pass(goals.won("dominance"), Text("You hold nine tenths of all troops, which wins too.")),
        Fail(
            goals.attacks_from_one_side(10),
            Text("An attack from one side is beaten bit by bit. Fill all three gold cells first."),
        ),
        Say(goals.holds_all(16, 17, 18), Text("When the three discs are big, pick Blue’s base.")),
    ],
    limit=55,
    otherwise=Text("Time is up. Fill all three cells beside Blue’s base before you attack."),
    hint=Text("Drag up from each base below a gold cell. Then tap or click the blue base."),
    solution=[chain(23, 16), chain(24, 17), chain(25, 18), 5, attack(10)],
    mistake=[chain(24, 17, 10)],
)

LESSONS = (VECTOR, SUPPLY, TOWNS, THREE_SIDES, CUTTING, MARCHING, FOG, WINNING)

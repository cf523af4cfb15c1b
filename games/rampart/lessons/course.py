"""Rampart's lessons, in order. Each is one phase."""

from games.engine import Text
from games.engine.lesson import Fail, Lesson, Mark, Pass, Say
from games.rampart.lessons import goals
from games.rampart.lessons.positions import EAST_CASTLE, WEST_CASTLE, Diagram, order, placing
from games.rampart.state import State

SECONDS = 45
ARMED_RING = """
    ########
    #....O.#
    #......#
    #..CCO.#
    #..CC..#
    #....O.#
    #......#
    ########
"""
_OWN_WALL = Fail[State](
    goals.breached_own_wall, Text("That was your own wall! Aim across the water.")
)
_STILL_OPEN = Text("Time is up, and no castle is walled in. In a match, that costs a life.")

CASTLE = Lesson[State](
    name="castle",
    title=Text("Choosing a castle"),
    task=Text("Choose the castle in the gold frame as your home, and it gets a wall for free."),
    position=Diagram("choose", SECONDS),
    goal=[Mark((14, 14), (15, 15))],
    rules=[
        Pass(
            goals.chose(EAST_CASTLE),
            Text("This is home. Keep at least one castle walled in, or you lose a life."),
        ),
        Fail(
            goals.chose(WEST_CASTLE), Text("That was the other castle. Pick the framed one first.")
        ),
    ],
    limit=SECONDS,
    otherwise=Text("Time ran out before you chose."),
    hint=Text("Click the framed castle. On a touch screen, tap it and then press Choose."),
    solution=[order("choose", castle=EAST_CASTLE)],
    mistake=[order("choose", castle=WEST_CASTLE)],
)

CANNONS = Lesson[State](
    name="cannons",
    title=Text("Cannons"),
    task=Text("Cannons can only stand inside your wall: place both of yours in the gold frame."),
    position=Diagram("cannons", SECONDS, ARMED_RING.replace("O", ".")),
    goal=[Mark((5, 12), (10, 17))],
    rules=[
        Pass(
            goals.placed_cannons(2), Text("You get more cannons each round, for each castle held.")
        ),
        Fail(goals.is_done, Text("A cannon that you do not place is lost. Place both of them.")),
        Say(goals.placed_cannons(1), Text("One is in place. Now the other.")),
    ],
    limit=SECONDS,
    otherwise=Text("Time is up. A cannon that you do not place in time is lost."),
    hint=Text("Each needs four free tiles. Click there, or tap there and then press Place."),
    solution=[order("cannon", x=9, y=12), 0.5, order("cannon", x=9, y=16)],
    mistake=[order("cannon", x=9, y=12), order("done")],
)

AIMING = Lesson[State](
    name="aiming",
    title=Text("Aiming"),
    task=Text("A ball lands just where you aim: knock three holes in Red’s wall."),
    position=Diagram("battle", SECONDS, ARMED_RING),
    goal=[Mark((23, 11), (23, 18))],
    rules=[
        Pass(goals.breached(3), Text("Red must mend every hole, and scattered ones take longest.")),
        _OWN_WALL,
        Fail(goals.missed("wall", 4), Text("Four balls missed. Each must land on a tile of wall.")),
        Say(
            goals.last_missed("wall"), Text("That one missed. Aim at wall that is still standing.")
        ),
    ],
    limit=SECONDS,
    otherwise=Text("Time is up. Each ball breaks one tile, so aim at three different ones."),
    hint=Text("Tap or click three different tiles of the wall. The balls take a moment to land."),
    solution=[order("fire", x=23, y=y) for y in (12, 14, 16)],
    mistake=[order("fire", x=18, y=14)],
)

SILENCING = Lesson[State](
    name="silencing",
    title=Text("Wrecking a cannon"),
    task=Text("It takes four hits to wreck a cannon: keep firing at the marked one."),
    position=Diagram("battle", SECONDS, ARMED_RING),
    goal=[Mark((24, 12), (25, 13))],
    rules=[
        Pass(
            goals.hit("destroyed"), Text("It will never fire again, and its wreck is in Red’s way.")
        ),
        _OWN_WALL,
        Fail(goals.missed("cannon", 3), Text("Three balls missed. Aim inside the gold frame.")),
        Say(goals.last_missed("cannon"), Text("That one missed. Aim at the cannon in the frame.")),
        Say(
            goals.hit("cannon"), Text("A hit! Each cannon reloads when its ball lands. Fire again.")
        ),
    ],
    limit=SECONDS,
    otherwise=Text("Time is up. The same cannon has to be hit four times."),
    hint=Text("Aim at the middle of the gold frame. Fire three times, wait, and fire again."),
    solution=[*[order("fire", x=24, y=12)] * 3, 2, order("fire", x=24, y=12)],
    mistake=[order("fire", x=x, y=18) for x in (25, 27, 29)],
)

REPAIRING = Lesson[State](
    name="repairing",
    title=Text("Mending a wall"),
    task=Text("Your wall has a hole: rotate the piece until it fits, and place it in the gap."),
    position=Diagram(
        "build",
        SECONDS,
        """
        ########
        #....O.#
        #.......
        #..CC...
        #..CC...
        #....O.#
        #......#
        ########
        """,
        pieces=["bar"] * 3,
    ),
    goal=[Mark((11, 13), (11, 15))],
    rules=[
        Pass(goals.holds_castles(1), Text("The paving shows that your castle is walled in again.")),
        Fail(
            goals.placed_pieces(3), Text("Three pieces, and still a gap. Rotate before you place.")
        ),
        Say(goals.placed_pieces(1), Text("It is still open. Close the gap with your next piece.")),
    ],
    limit=SECONDS,
    otherwise=_STILL_OPEN,
    hint=Text("Tap the gap, Rotate, then Place. With a mouse, a right click rotates."),
    solution=placing((11, 14), rotation=1),
    mistake=placing((12, 14), (12, 10), (12, 19)),
)

CLOCK = Lesson[State](
    name="clock",
    title=Text("Against the clock"),
    task=Text("You have 30 seconds to close all three holes, and even a corner leaks."),
    position=Diagram(
        "build",
        30,
        """
        ###.####
        #....O.#
        #......#
        #..CC..#
        ...CC..#
        #....O.#
        #......#
        #######.
        """,
        pieces=["dot", "domino", *["dot"] * 4],
    ),
    goal=[Mark((7, 11)), Mark((4, 15)), Mark((11, 18))],
    rules=[
        Pass(goals.holds_castles(1), Text("In time! A piece may stick out, if it fills the hole.")),
        Fail(goals.placed_pieces(6), Text("Six pieces, and it still leaks. Cover each gold mark.")),
        Say(goals.placed_pieces(3), Text("It still leaks. Find the gold mark that has no wall.")),
    ],
    limit=30,
    otherwise=_STILL_OPEN,
    hint=Text("Put one piece on each gold mark. It does not matter if a piece sticks out."),
    solution=placing((7, 11), (4, 15), (11, 18)),
    mistake=placing((7, 11), (4, 15), (12, 17), (12, 18), (12, 19), (11, 19)),
)

EXPANDING = Lesson[State](
    name="expanding",
    title=Text("Enclosing more"),
    task=Text("More castles earn more cannons: finish the wall round your second castle."),
    position=Diagram(
        "build",
        SECONDS,
        """
        ########......
        #....O.##...##
        #......#.....#
        #..CC..#..CC.#
        #..CC..#..CC.#
        #....O.#.....#
        #......##...##
        ########......
        """,
        pieces=["bar"] * 4,
    ),
    goal=[Mark((13, 12), (15, 12)), Mark((13, 17), (15, 17))],
    rules=[
        Pass(
            goals.holds_castles(2),
            Text("Two castles bring more points and cannons, and one to spare. You are ready!"),
        ),
        Fail(
            goals.placed_pieces(4), Text("Four pieces, and it is still open. Fill both gold gaps.")
        ),
        Say(goals.placed_pieces(1), Text("The second castle is still open. Fill both gold gaps.")),
    ],
    limit=SECONDS,
    otherwise=Text("Time is up, and the second castle is still open."),
    hint=Text("One straight piece fills the gap above the castle, and one the gap below."),
    solution=placing((14, 12), (14, 17)),
    mistake=placing((14, 12), (14, 18), (14, 19), (14, 11)),
)

LESSONS = (CASTLE, CANNONS, AIMING, SILENCING, REPAIRING, CLOCK, EXPANDING)

"""Rampart's lessons, in order. Each is one phase."""

from games.engine import Text
from games.engine.lesson import Fail, Lesson, Mark, Pass, Say
from games.rampart.lessons import goals
from games.rampart.lessons.positions import EAST_CASTLE, WEST_CASTLE, Diagram, order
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
        Fail(goals.is_done, Text("A cannon that you do not place in time is lost.")),
        Say(goals.placed_cannons(1), Text("One is in place. Now the other.")),
    ],
    limit=SECONDS,
    otherwise=Text("A cannon that you do not place in time is lost."),
    hint=Text("Each needs four free tiles. Click there, or tap there and then press Place."),
    solution=[order("cannon", x=9, y=12), order("cannon", x=9, y=16)],
    mistake=[order("cannon", x=9, y=12), order("done")],
)

AIMING = Lesson[State](
    name="aiming",
    title=Text("Aiming"),
    task=Text("A ball lands just where you aim: knock three holes in Red’s wall."),
    position=Diagram("battle", SECONDS, ARMED_RING),
    goal=[Mark((28, 11), (28, 18))],
    rules=[
        Pass(goals.breached(3), Text("Red must mend every hole, and scattered ones take longest.")),
        _OWN_WALL,
        Say(goals.missed, Text("That one missed. Aim at a piece of wall that is still standing.")),
    ],
    limit=SECONDS,
    otherwise=Text("Time is up. Each ball breaks one tile, so aim at three different ones."),
    hint=Text("Tap or click three different tiles of the wall. The balls take a moment to land."),
    solution=[order("fire", x=28, y=y) for y in (12, 14, 16)],
    mistake=[order("fire", x=11, y=14)],
)

SILENCING = Lesson[State](
    name="silencing",
    title=Text("Wrecking a cannon"),
    task=Text("It takes four hits to wreck a cannon: keep firing at the marked one."),
    position=Diagram("battle", SECONDS, ARMED_RING),
    goal=[Mark((29, 12), (30, 13))],
    rules=[
        Pass(
            goals.hit("destroyed"), Text("It will never fire again, and its wreck is in Red’s way.")
        ),
        _OWN_WALL,
        Say(
            goals.hit("cannon"), Text("A hit! Each cannon reloads when its ball lands. Fire again.")
        ),
    ],
    limit=SECONDS,
    otherwise=Text("Time is up. The same cannon has to be hit four times."),
    hint=Text("Aim at the middle of the gold frame. Fire three times, wait, and fire again."),
    solution=[*[order("fire", x=29, y=12)] * 3, 3, order("fire", x=29, y=12)],
    mistake=[order("fire", x=31, y=14)],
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
        Say(goals.placed_pieces(1), Text("It is still open. Close the gap with your next piece.")),
    ],
    limit=SECONDS,
    otherwise=_STILL_OPEN,
    hint=Text("Tap the gap, Rotate, then Place. With a mouse, a right click rotates."),
    solution=[order("place", piece=0, x=11, y=14, rotation=1)],
    mistake=[order("place", piece=0, x=11, y=14, rotation=0)],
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
        pieces=["dot", "domino", "dot", "dot", "dot"],
    ),
    goal=[Mark((7, 11)), Mark((4, 15)), Mark((11, 18))],
    rules=[
        Pass(goals.holds_castles(1), Text("In time! A piece may stick out, if it fills the hole."))
    ],
    limit=30,
    otherwise=_STILL_OPEN,
    hint=Text("Put one piece on each gold mark. It does not matter if a piece sticks out."),
    solution=[
        order("place", piece=0, x=7, y=11, rotation=0),
        order("place", piece=1, x=4, y=15, rotation=0),
        order("place", piece=2, x=11, y=18, rotation=0),
    ],
    mistake=[
        order("place", piece=0, x=7, y=11, rotation=0),
        order("place", piece=1, x=4, y=15, rotation=0),
    ],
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
        )
    ],
    limit=SECONDS,
    otherwise=Text("Time is up, and the second castle is still open."),
    hint=Text("One straight piece fills the gap above the castle, and one the gap below."),
    solution=[
        order("place", piece=0, x=14, y=12, rotation=0),
        order("place", piece=1, x=14, y=17, rotation=0),
    ],
    mistake=[order("place", piece=0, x=14, y=12, rotation=0)],
)

LESSONS = (CASTLE, CANNONS, AIMING, SILENCING, REPAIRING, CLOCK, EXPANDING)

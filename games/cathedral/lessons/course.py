"""Cathedral's lessons, in order."""

from games.cathedral.buildings import DARK, LIGHT
from games.cathedral.lessons import goals
from games.cathedral.lessons.positions import Diagram, builds, capture_at, keep_away
from games.cathedral.state import State
from games.engine import Text
from games.engine.lesson import Fail, Lesson, Mark, Pass, Say

_MIDDLE = Mark("C3", "H8")
PLACING = Lesson[State](
    name="placing",
    title=Text("The Cathedral"),
    task=Text("A game opens with the Cathedral: build it anywhere inside the gold frame."),
    position=Diagram(""),
    goal=[_MIDDLE],
    rules=[
        Pass(
            goals.built_within(_MIDDLE),
            Text("The Cathedral belongs to nobody. Now the sides take turns to build."),
        )
    ],
    limit=1,
    otherwise=Text("Part of the Cathedral is outside the frame. Aim nearer the middle."),
    hint=Text("Click the middle of the town. On a touch screen, tap there and then press Build."),
    solution=builds("CAnE4"),
    mistake=builds("CAnB1"),
)

_STREET = Mark("D5", "F5")
TURNING = Lesson[State](
    name="turning",
    title=Text("Turning a building"),
    task=Text("Pick the straight building of three squares, rotate it, and fill the gold gap."),
    position=Diagram("""
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . a . . . . .
        . . . a a a . + . .
        . . B . . . + + + .
        . . B b b b . + . .
        . . . . . . . + . .
    """),
    goal=[_STREET],
    rules=[
        Pass(goals.covered(_STREET), Text("Any building can be turned, but never flipped over."))
    ],
    limit=1,
    otherwise=Text("The gap is not filled. It needs the Bridge, lying on its side."),
    hint=Text("Pick the Bridge in your tray and press Rotate once. Aim at the gap, then build."),
    solution=builds("BReF5"),
    mistake=builds("TAnE5"),
)

_CORNER = Mark("A1", "C2")
CLAIMING = Lesson[State](
    name="claiming",
    title=Text("Claiming ground"),
    task=Text(
        "Your buildings and the town wall can fence off ground: close the way into the frame."
    ),
    position=Diagram("""
        . . . A . . . . . .
        . . . A . . . . . .
        B . C A . . . . . .
        B . C C . . + . . .
        . . . . . + + + . .
        . . . . . . + . . .
        . . . a a . + . b .
        . . . a a . . b b b
    """),
    goal=[_CORNER],
    rules=[
        Pass(goals.claimed(_CORNER), Text("That ground is yours now. Dark can never build there."))
    ],
    limit=1,
    otherwise=Text("There is still a way in. Build in the gap between your buildings."),
    hint=Text("The way in is just below the frame. Even your smallest building closes it."),
    solution=builds("TAnB3"),
    mistake=builds("TAnF1"),
)

_LEAKY = Mark("A1", "B2")
CORNERS = Lesson[State](
    name="corners",
    title=Text("Corners leak"),
    task=Text(
        "Buildings that touch only at a corner make no fence: plug the leak to claim the frame."
    ),
    position=Diagram("""
        . . A . . . . . . .
        . . A . . . . . . .
        B B . . . . . + . .
        . . . . . . + + + .
        . . . . . . . + . .
        . . . . . . . + . .
        . . a a . . . . b .
        . . a a . . . b b b
    """),
    goal=[_LEAKY],
    rules=[Pass(goals.claimed(_LEAKY), Text("Now they join side to side, and the fence holds."))],
    limit=1,
    otherwise=Text("It still leaks where your two buildings meet at a corner."),
    hint=Text("Build on the square where your two buildings almost meet."),
    solution=builds("TAnC3"),
    mistake=builds("TAnD3"),
)

CAPTURING = Lesson[State](
    name="capturing",
    title=Text("Capturing"),
    task=Text("Fence in one building on its own and you capture it: trap the marked dark one."),
    position=Diagram("""
        . . A . a a . B . .
        . . A . . a . B . .
        . . A C C . D D . .
        . . . C C . . D . .
        . . . . . . . . . .
        . . . + . . . . . .
        . . + + + . b b . .
        . . . + . . b b . c
        . . . + . . . . . c
    """),
    goal=[Mark("E1", "F2")],
    rules=[
        Pass(
            goals.captured_by(LIGHT),
            Text("Dark has to take that building back, and its ground is yours."),
        )
    ],
    limit=1,
    otherwise=Text("It still has a way out. Close the gap in your fence."),
    hint=Text("The gap is right below the dark building."),
    solution=builds("TAnF3"),
    mistake=builds("TAnD1"),
)

DEFENDING = Lesson[State](
    name="defending",
    title=Text("Two are safe"),
    task=Text("Dark is about to trap your marked building, but two together are safe: save it."),
    position=Diagram("""
        . . a . A A . b . .
        . . a . . A . b . .
        . . a c c . d d . .
        . . . c c . . d . .
        . . . . . . . . . .
        . . . + . . . . . .
        . . + + + . B B . .
        . . . + . . B B . .
        C C . + . . . . . .
    """),
    goal=[Mark("E1", "F2")],
    rules=[
        Fail(goals.captured_by(DARK), Text("It was alone, so Dark closed the gap and took it.")),
        Pass(goals.dark_has_built, Text("Dark cannot capture two buildings in one fence.")),
    ],
    limit=1,
    otherwise=Text("Your building is still alone."),
    hint=Text("Build anything right beside it, inside Dark’s fence."),
    reply=capture_at("E1"),
    solution=builds("TAnE2"),
    mistake=builds("TAnA6"),
)

_NOOK = Mark("A1")
FIRST_MOVE = Lesson[State](
    name="first-move",
    title=Text("The first building"),
    task=Text("Fence off the gold corner with your first building, and see what happens."),
    position=Diagram("""
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . + . . . .
        . . . . + + + . . .
        . . . . . + . . . .
        . . a a . + . . . .
        . . a a . . . . . .
    """),
    goal=[_NOOK],
    rules=[
        Pass(
            goals.claimed(_NOOK),
            Text("A first building claims nothing. From your second one on, fences count."),
        ),
        Say(
            goals.would_claim(_NOOK),
            Text("Not yours yet: a first building never claims. Now build again, anywhere else."),
        ),
        Say(lambda play: play.moves == 1, Text("The corner is still open. Finish the fence.")),
    ],
    limit=2,
    otherwise=Text("The corner is not claimed. Build round it, and leave it empty."),
    hint=Text("Turn the Inn, shaped like a small L, until it wraps round the corner."),
    reply=keep_away,
    solution=builds("INwA2 TAnE2"),
    mistake=builds("TAnA1 TAnE2"),
)

BIG_FIRST = Lesson[State](
    name="big-first",
    title=Text("Big buildings first"),
    task=Text("The town fills up fast: while there is room, build one of your very biggest."),
    position=Diagram("""
        . . . . . . . . a .
        . . . . . . . a a a
        . . . . . . . . a .
        . . . . . . . + . .
        . . . . . . + + + .
        . . . . . . . + . .
        . . . . . . . + . .
        . A A . . . . . . .
        . A A . b . b . . .
        . . . . b b b . . .
    """),
    goal=[Mark("A1", "F6")],
    rules=[
        Pass(
            goals.built_size(5),
            Text("Five squares placed. Keep the small buildings for the last little gaps."),
        )
    ],
    limit=1,
    otherwise=Text("That one would still fit later. Your five-square buildings may not."),
    hint=Text("Count the squares of the buildings in your tray. The biggest have five."),
    solution=builds("IFnC2"),
    mistake=builds("STnC2"),
)

COUNTING = Lesson[State](
    name="counting",
    title=Text("Counting"),
    task=Text("Fewest unbuilt squares wins: you have 18, Dark has 14, and you build last."),
    position=Diagram("""
        . . . k k . + K K l
        i B B . . + + + + .
        i . B B . F + G . .
        . f f B . g G G G A
        . f f . a . a G A A
        j j h h a a a . . A
        j e h b E E d . D D
        e e . b E d d d . D
        . e H b . . d . . .
        . J J I I I . . . .
    """),
    goal=[Mark("H9", "J10")],
    rules=[Pass(goals.won, Text("You have 13 squares left to Dark’s 14, so you win!"))],
    limit=1,
    otherwise=Text("Four squares leave you 14, the same as Dark. Only five squares win."),
    hint=Text("18 less 5 is 13. The Castle, shaped like a U, has five squares and fits."),
    solution=builds("CSnH9"),
    mistake=builds("SQnH9"),
)

LESSONS = (
    PLACING,
    TURNING,
    CLAIMING,
    CORNERS,
    CAPTURING,
    DEFENDING,
    FIRST_MOVE,
    BIG_FIRST,
    COUNTING,
)

"""Stratego's lessons, in order."""

from games.engine import Json, Text
from games.engine.lesson import Fail, Lesson, Mark, Pass, Say
from games.stratego.lessons import goals
from games.stratego.lessons.positions import Diagram, dodge, keep_away, moves
from games.stratego.options import Options
from games.stratego.state import State

MOVING = Lesson[State](
    name="moving",
    title=Text("Moving"),
    task=Text("Pick your red piece, then a square beside it, and so walk to the gold square."),
    position=Diagram("""
        bF  .   .   .   .   .   .   .   b5  .
        .   .   .   .   .   .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .
        .   .   ~   ~   .   .   ~   ~   .   .
        .   .   ~   ~   .   .   ~   ~   .   .
        .   .   .   r4  .   .   .   .   .   .
    """),
    goal=[Mark("E6")],
    rules=[
        Pass(
            goals.stands_on("E6"),
            Text("A piece takes one step a turn: never diagonally, and never into a lake."),
        )
    ],
    limit=7,
    otherwise=Text("That was the long way round. Three steps are enough."),
    hint=Text("The lake is in the way. Step right first, then up twice."),
    route=["D4", "E4", "E6"],
    reply=keep_away,
    solution=moves("D4-E4 E4-E5 E5-E6"),
    mistake=moves("D4-C4 C4-B4 B4-B5 B5-B6 B6-B7 B7-C7 C7-D7"),
)

FIGHTS = Lesson[State](
    name="fights",
    title=Text("Fights"),
    task=Text("The higher rank wins a fight: step onto the blue piece that your captain beats."),
    position=Diagram("""
        bF  .   .   .   .   .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .
        .   .   ~   ~   .   .   ~   ~   .   .
        .   .   ~   ~   b8! .   ~   ~   .   .
        .   .   .   b6! r6  b4! .   .   .   .
        .   .   .   .   .   .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .
        rF  r3  .   .   .   .   .   .   .   .
    """),
    goal=[Mark("D4"), Mark("E5"), Mark("F4")],
    rules=[
        Pass(goals.took("sergeant"), Text("A captain outranks a sergeant, and takes its square.")),
        Fail(goals.took("captain"), Text("When the ranks are equal, both pieces fall.")),
        Fail(goals.lost("captain"), Text("A colonel outranks your captain, so the captain fell.")),
    ],
    limit=1,
    otherwise=Text("There was no fight. To attack, move your captain onto a blue piece."),
    hint=Text("Compare the numbers. Only the sergeant, on the right, is weaker than your captain."),
    route=["E4", "F4"],
    solution=moves("E4-F4"),
    mistake=moves("E4-E5"),
)

SCOUTS = Lesson[State](
    name="scouts",
    title=Text("Scouts"),
    task=Text("A scout runs any distance in a straight line: reach the gold square in two moves."),
    position=Diagram("""
        bF  .   .   .   .   .   .   .   b5  .
        .   .   .   .   .   .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .
        .   .   ~   ~   .   .   ~   ~   .   .
        .   .   ~   ~   .   .   ~   ~   .   .
        .   .   .   .   .   .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .
        .   r2  .   .   .   .   .   .   .   .
    """),
    goal=[Mark("F8")],
    rules=[
        Pass(
            goals.stands_on("F8"),
            Text("Scouts are weak but fast. Send them ahead to find out what the enemy has."),
        )
    ],
    limit=2,
    otherwise=Text("Two moves are used, and the scout is not there. Run as far as you need."),
    hint=Text("Run up until you are level with the gold square, then run across."),
    route=["B2", "B8", "F8"],
    reply=keep_away,
    solution=moves("B2-B8 B8-F8"),
    mistake=moves("B2-B3 B3-F3"),
)

BOMBS = Lesson[State](
    name="bombs",
    title=Text("Bombs and miners"),
    task=Text("Only a miner survives a bomb: clear the marked bomb, then capture the flag."),
    position=Diagram("""
        .   .   .   bB! bF! bB! .   .   b5  .
        .   .   .   r3  bB! r10 .   .   .   .
    """),
    goal=[Mark("E9")],
    rules=[
        Pass(goals.took("flag"), Text("Your miner opened the way, and taking the flag wins.")),
        Fail(goals.lost("marshal"), Text("A bomb destroys even the marshal. Send the miner.")),
        Say(goals.took("bomb"), Text("The bomb is gone. Now step onto the flag!")),
    ],
    limit=4,
    otherwise=Text("The flag is still standing. Clear a bomb with the miner, then walk in."),
    hint=Text("The miner is the piece with the pickaxe, left of the bomb."),
    route=["D9", "E9", "E10"],
    reply=keep_away,
    solution=moves("D9-E9 E9-E10"),
    mistake=moves("F9-E9"),
)

SPY = Lesson[State](
    name="spy",
    title=Text("The spy"),
    task=Text("The marshal outranks everyone, but your spy beats it by striking first: take it."),
    position=Diagram("""
        bF  .   .   .   .    .   .   .   b5  .
        .   .   .   .   .    .   .   .   .   .
        .   .   .   .   .    .   .   .   .   .
        .   .   .   .   .    .   .   .   .   .
        .   .   ~   ~   .    .   ~   ~   .   .
        .   .   ~   ~   b10! rS  ~   ~   .   .
        .   .   .   .   r9   .   .   .   .   .
    """),
    goal=[Mark("E5")],
    rules=[
        Pass(
            goals.took("marshal"),
            Text("The spy beats the marshal only when it attacks. Any attacker beats the spy."),
        ),
        Fail(goals.lost("general"), Text("The marshal outranks even your general. Use the spy.")),
    ],
    limit=1,
    otherwise=Text("The chance is gone. The spy wins only if it strikes first."),
    hint=Text("Your spy stands to the right of the marshal."),
    route=["F5", "E5"],
    solution=moves("F5-E5"),
    mistake=moves("E4-E5"),
)

HIDDEN = Lesson[State](
    name="hidden",
    title=Text("Which is no bomb?"),
    task=Text("Bombs never move, and a dot marks a piece that has: attack the one that is safe."),
    position=Diagram("""
        bF  .   .   .   .   .   .   .   b5  .
        .   .   .   .   .   .   .   .   .   .
        .   .   .   .   bB  .   .   .   .   .
        .   .   .   b7' r10 bB  .   .   .   .
    """),
    goal=[Mark("D7"), Mark("E8"), Mark("F7")],
    rules=[
        Pass(goals.took("major"), Text("It had moved, so it could not be a bomb.")),
        Fail(goals.attacked("bomb"), Text("That piece had never moved, and it was a bomb.")),
    ],
    limit=1,
    otherwise=Text("There was no fight. Attack one of the marked pieces with your marshal."),
    hint=Text("Look for the small dot. It is on the piece to the left of your marshal."),
    route=["E7", "D7"],
    solution=moves("E7-D7"),
    mistake=moves("E7-E8"),
)

FLAG = Lesson[State](
    name="flag",
    title=Text("Find the flag"),
    task=Text("The flag never moves either: work out which piece it is, and send your scout."),
    position=Diagram("""
        .   .   .   .   b8' .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .
        .   b5' .   .   r2  .   .   .   bF  .
        .   .   .   .   .   .   .   .   .   .
        .   .   ~   ~   .   .   ~   ~   .   .
        .   .   ~   ~   .   .   ~   ~   .   .
        .   .   .   .   .   .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .
        rF  r3  .   .   .   .   .   .   .   .
    """),
    goal=[Mark("B8"), Mark("E10"), Mark("I8")],
    rules=[
        Pass(goals.took("flag"), Text("The other two had moved, so this had to be the flag.")),
        Fail(goals.lost("scout"), Text("That piece had a dot: it had moved, so it was no flag.")),
    ],
    limit=1,
    otherwise=Text("There was no fight. A scout can run and attack in one move."),
    hint=Text("Two of the three have a dot. Attack the one that has none."),
    route=["E8", "I8"],
    solution=moves("E8-I8"),
    mistake=moves("E8-B8"),
)

TWO_SQUARES = Lesson[State](
    name="two-squares",
    title=Text("The two-squares rule"),
    task=Text("A piece may dodge to and fro only three times: keep facing the major, and take it."),
    position=Diagram("""
        .   .   .   .   .   .   bF  .   b5  .
        .   .   .   .   .   .   .   .   .   .
        .   .   .   .   .   .   .   .   .   .
        bB! bB! .   .   .   .   .   .   .   .
        b7! .   ~   ~   .   .   ~   ~   .   .
        .   .   ~   ~   .   .   ~   ~   .   .
        r9  .   .   .   .   .   .   .   .   .
    """),
    goal=[Mark("A6", "B6")],
    rules=[
        Pass(
            goals.took("major"),
            Text("The major began dodging first, so it ran out first. The rule binds you too."),
        ),
        Say(goals.is_cornered, Text("The major may not dodge a fourth time. Take it now!")),
        Say(goals.dodged(1), Text("It dodged. Step sideways to face it again.")),
    ],
    limit=8,
    otherwise=Text("The major is still free. Step right in front of it after every dodge."),
    hint=Text("Step up in front of the major. Each time it dodges, step sideways after it."),
    route=["A4", "A5", "B5"],
    reply=dodge,
    solution=moves("A4-A5 A5-B5 B5-A5 A5-B5 B5-B6"),
    mistake=moves("A4-B4 B4-C4 C4-D4 D4-E4 E4-F4 F4-G4 G4-H4 H4-I4"),
)


def _set_up(flag: str, *bombs: str) -> list[Json]:
    fighters = {"A4": "scout", "B4": "general", "B3": "spy", "E4": "marshal", "F3": "miner"}
    fighters |= {"I4": "scout", "H3": "miner"}
    pieces = {**fighters, flag: "flag", **dict.fromkeys(bombs, "bomb")}
    return [{"type": "setup", "pieces": pieces}, {"type": "ready"}]


SETUP = Lesson[State](
    name="setup",
    title=Text("A sound setup"),
    task=Text("Put your flag in a gold corner, shut it in with both bombs, and press Start."),
    position=Diagram(
        """
        .   .   .   .   .   .   .   .   bB  bF
        .   .   .   b3  .   .   .   .   .   bB
        .   .   .   .   .   bS  .   .   b3  .
        .   b2  .   .   b10 b9  .   .   .   b2
        .   .   ~   ~   .   .   ~   ~   .   .
        .   .   ~   ~   .   .   ~   ~   .   .
        r2  r9  .   .   r10 .   .   .   r2  .
        .   rS  .   .   .   r3  .   r3  .   .
        """,
        Options(army="duel"),
        setup=True,
    ),
    goal=[Mark("A1"), Mark("J1")],
    rules=[
        Pass(
            goals.flag_is_sealed,
            Text("Only a miner can reach your flag now, and your fighters are free to move."),
        ),
        Fail(
            goals.is_ready,
            Text("Any piece could walk up to your flag. It needs a bomb on each open side."),
        ),
    ],
    limit=1,
    otherwise=Text("Your flag is not shut in."),
    hint=Text("Pick the flag in the tray, then a corner. Put a bomb above it and one beside it."),
    solution=_set_up("A1", "A2", "B1"),
    mistake=_set_up("E1", "D1", "F1"),
)

LESSONS = (MOVING, FIGHTS, SCOUTS, BOMBS, SPY, HIDDEN, FLAG, TWO_SQUARES, SETUP)

"""The ranks, the armies, and who wins a fight."""

from typing import Literal, get_args

from games.engine import PluralText, Text

Rank = Literal[
    "marshal",
    "general",
    "colonel",
    "major",
    "captain",
    "lieutenant",
    "sergeant",
    "miner",
    "scout",
    "spy",
    "bomb",
    "flag",
]
Result = Literal["attacker", "defender", "both"]
"""Who won a fight. With `both`, both pieces fell."""

RANKS: tuple[Rank, ...] = get_args(Rank)
IMMOBILE: frozenset[Rank] = frozenset(("bomb", "flag"))
STRENGTH: dict[Rank, int] = {rank: 10 - place for place, rank in enumerate(RANKS[:10])}
"""From the marshal's 10 down to the spy's 1."""

SIDES = (Text("Red"), Text("Blue"))


def _army(*counts: int) -> dict[Rank, int]:
    return {rank: count for rank, count in zip(RANKS, counts, strict=True) if count}


ARMIES = {
    "classic": _army(1, 1, 2, 3, 4, 4, 4, 5, 8, 1, 6, 1),
    "barrage": _army(1, 1, 0, 0, 0, 0, 0, 1, 2, 1, 1, 1),
    "duel": _army(1, 1, 0, 0, 0, 0, 0, 2, 2, 1, 2, 1),
}


def fight(attacker: Rank, defender: Rank) -> Result:
    if defender == "bomb":
        return "attacker" if attacker == "miner" else "defender"
    if defender == "flag" or (attacker == "spy" and defender == "marshal"):
        return "attacker"
    if attacker == defender:
        return "both"
    return "attacker" if STRENGTH[attacker] > STRENGTH[defender] else "defender"


def counted(count: int, rank: Rank) -> Text:
    """Such as "1 spy" or "2 spies"."""
    return {
        "marshal": PluralText("%(count)s marshal", "%(count)s marshals", count),
        "general": PluralText("%(count)s general", "%(count)s generals", count),
        "colonel": PluralText("%(count)s colonel", "%(count)s colonels", count),
        "major": PluralText("%(count)s major", "%(count)s majors", count),
        "captain": PluralText("%(count)s captain", "%(count)s captains", count),
        "lieutenant": PluralText("%(count)s lieutenant", "%(count)s lieutenants", count),
        "sergeant": PluralText("%(count)s sergeant", "%(count)s sergeants", count),
        "miner": PluralText("%(count)s miner", "%(count)s miners", count),
        "scout": PluralText("%(count)s scout", "%(count)s scouts", count),
        "spy": PluralText("%(count)s spy", "%(count)s spies", count),
        "bomb": PluralText("%(count)s bomb", "%(count)s bombs", count),
        "flag": PluralText("%(count)s flag", "%(count)s flags", count),
    }[rank]

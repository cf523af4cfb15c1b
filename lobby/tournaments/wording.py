"""The sentences in which a tournament explains its rules, its end and its log."""

from games.engine import Text
from games.shown_names import FORMER_PLAYER, shown_name
from lobby.tournaments.models import Decision, Ending, Tournament
from lobby.tournaments.rules import arena, knockout, scoring
from lobby.tournaments.rules.formats import ARENA, KNOCKOUT, ROUND_ROBIN, SWISS
from lobby.tournaments.rules.results import Result

ENDINGS = {
    Ending.COMPLETE: Text("The tournament has run its full length."),
    Ending.TOO_FEW: Text("The tournament ended early, because too few players were left."),
    Ending.NO_PAIRING: Text(
        "The tournament ended early: another round would have needed a repeated match or an"
        " unfair bye."
    ),
    Ending.STOPPED: Text("The organiser ended the tournament early."),
}
CALLED_OFF = {
    Ending.TOO_FEW: Text("The tournament was called off, because too few players had joined."),
    Ending.STOPPED: Text("The organiser called the tournament off."),
    Ending.NEVER_STARTED: Text("The tournament was called off, because it was never started."),
}
NO_SHOWS = Text(
    "If you do not begin your match in time, you forfeit, and are paused until you come back."
)
SPECIAL_CASES = {
    SWISS: [NO_SHOWS, Text("A round that you miss earns nothing.")],
    ROUND_ROBIN: [NO_SHOWS, Text("While you are paused, you forfeit each match.")],
    KNOCKOUT: [Text("If you do not begin your match in time, you are out.")],
    ARENA: [
        NO_SHOWS,
        Text(
            "You meet your last opponent again only if nobody else is free for %(seconds)s seconds,"
            " or if you are the only two.",
            seconds=arena.REMATCH_WAIT_SECONDS,
        ),
    ],
}


def ending(tournament: Tournament) -> Text:
    return (ENDINGS if tournament.started_at else CALLED_OFF)[Ending(tournament.ending)]


def rules(tournament: Tournament) -> list[Text]:
    sentences = [tournament.format_rules.description]
    if tournament.format == KNOCKOUT:
        return [*sentences, knockout.DRAW_RULES[tournament.on_draw], *SPECIAL_CASES[KNOCKOUT]]
    if tournament.double:
        sentences.append(Text("You meet each opponent twice, once on each side."))
    sentences.append(scoring.DESCRIPTIONS[tournament.scoring])
    if tournament.streaks:
        sentences.append(scoring.STREAKS)
    return [*sentences, *SPECIAL_CASES[tournament.format]]


def author(decision: Decision) -> str:
    return decision.by.display_name if decision.by else shown_name(FORMER_PLAYER)


def decision(made: Decision) -> Text:
    by = author(made)
    if made.entrant:
        return Text("%(by)s removed %(name)s.", by=by, name=str(made.entrant))
    if made.pairing is None:
        return {
            Decision.Kind.BOTS: Text("%(by)s changed the number or level of the bots.", by=by),
            Decision.Kind.START: Text("%(by)s started the tournament.", by=by),
            Decision.Kind.HOLD: Text("%(by)s put the tournament on hold.", by=by),
            Decision.Kind.RELEASE: Text("%(by)s let the tournament go on.", by=by),
            Decision.Kind.FINISH: Text("%(by)s ended the tournament.", by=by),
        }[Decision.Kind(made.kind)]
    first, second = map(str, made.pairing.entrants)
    facts = {"by": by, "first": first, "second": second, "round": made.pairing.round}
    after = _result(Result(made.after), first, second)
    if not made.before:
        return Text(
            "%(by)s decided %(first)s against %(second)s in round %(round)s: %(result)s.",
            **facts,
            result=after,
        )
    return Text(
        "%(by)s corrected %(first)s against %(second)s in round %(round)s. It was: %(before)s."
        " It is now: %(after)s.",
        **facts,
        before=_result(Result(made.before), first, second),
        after=after,
    )


def _result(result: Result, first: str, second: str) -> Text:
    match result:
        case Result.FIRST | Result.SECOND:
            return Text("%(name)s wins", name=first if result is Result.FIRST else second)
        case Result.FIRST_BY_FORFEIT | Result.SECOND_BY_FORFEIT:
            name = first if result is Result.FIRST_BY_FORFEIT else second
            return Text("%(name)s wins by forfeit", name=name)
        case Result.DRAW:
            return Text("a draw")
        case Result.BOTH_FORFEIT:
            return Text("both forfeit")
        case _:
            return Text("no result")

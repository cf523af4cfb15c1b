"""A tournament as the API gives it. `schemas.py` describes each field."""

from datetime import datetime
from itertools import groupby
from zoneinfo import ZoneInfo

from django.utils import timezone

from games.engine import Json
from lobby.models import Player
from lobby.tournaments import terms, wording
from lobby.tournaments.models import Decision, Entrant, State, Tournament
from lobby.tournaments.pairings import undecided_of
from lobby.tournaments.permissions import Permissions, correctable
from lobby.tournaments.rules import knockout
from lobby.tournaments.rules.formats import KNOCKOUT
from lobby.tournaments.rules.results import Result
from lobby.tournaments.rules.scoring import streak_of
from lobby.tournaments.rules.standings import standings
from lobby.tournaments.snapshot import Board, Snapshot, closing_time


def summary(tournament: Tournament, players: int) -> Json:
    """Fetch `organiser` along with a list of tournaments."""
    copied = ("id", "name", "game", "preset", "clock", "rated", "listed", "format", "round")
    start, ending = tournament.starts_at, str(tournament.ending)
    return {
        **{name: getattr(tournament, name) for name in copied},
        "organiser": tournament.organiser.display_name if tournament.organiser else None,
        "format_title": tournament.format_rules.title,
        "status": str(tournament.status),
        "ending": {"code": ending, "message": wording.ending(tournament)} if ending else None,
        "players": players,
        "planned_rounds": tournament.rounds,
        "minutes": tournament.minutes and plain(tournament.minutes),
        "time_zone": tournament.time_zone,
        "starts_at": _time(start and start.astimezone(ZoneInfo(tournament.time_zone))),
        "started_at": _time(tournament.started_at),
        "closes_at": _time(closing_time(tournament)),
        "finished_at": _time(tournament.finished_at),
    }


def public_facts(tournament: Tournament, latest: int | None = None) -> Json:
    """All but `you`. With `latest`, `rounds` has only so many, and any older match in play."""
    snapshot, game = Snapshot(tournament), tournament.rules
    scoring, format = snapshot.event.scoring, tournament.format_rules
    log = tournament.decisions.select_related(
        "by", "entrant__player", "pairing__first__player", "pairing__second__player"
    )
    return {
        **summary(tournament, len(snapshot.entrants)),
        "version": tournament.version,
        "now": _time(timezone.now()),
        "description": tournament.description,
        "options": tournament.options,
        "sides": game.seat_names(game.parse_options(tournament.options)),
        "scoring": {"name": tournament.scoring, **vars(scoring)},
        "tie_breaks": [
            {"name": each.name, "title": each.title, "description": each.description}
            for each in format.tie_breaks
        ],
        "tie_break_notes": list(format.tie_break_notes),
        "rules": wording.rules(tournament),
        "warnings": terms.warnings(tournament, len(snapshot.entrants)),
        "double": tournament.double,
        "on_draw": tournament.on_draw or None,
        "break_seconds": plain(tournament.break_seconds),
        "bot": tournament.bot or None,
        "fill_to": tournament.fill_to,
        "largest_field": format.largest_field,
        "takes_entries": _takes_entries(snapshot),
        "held_until": _time(tournament.held_until) if tournament.held else None,
        "next_round_at": None if tournament.held else _time(snapshot.next_round_at()),
        "standings": standing_facts(snapshot),
        "rounds": _rounds(snapshot, latest),
        "bracket": _bracket(snapshot),
        "log": [_decision(each) for each in log],
    }


def role(tournament: Tournament, person: Player | None) -> Json:
    """The `you` of a tournament's facts. It reads only a few rows, except in a knockout."""
    facts: Json = dict.fromkeys(("entrant", "state", "match", "join_refusal"))
    if person is None:
        return {**facts, "organiser": False, "may": []}
    permissions = Permissions(tournament, person)
    refusals = permissions.refusals()
    if entrant := permissions.entrant:
        out = _eliminated(Snapshot(tournament)) if tournament.format == KNOCKOUT else set()
        playing = undecided_of(entrant).filter(match__ended_at=None)
        facts["entrant"], facts["state"] = entrant.id, _state(entrant, out)
        facts["match"] = playing.values_list("match", flat=True).first()
    if (why := refusals["join"]) and why.code != "joined":
        facts["join_refusal"] = why.message
    may = [action for action, why in refusals.items() if why is None]
    return {**facts, "organiser": permissions.organises, "may": may}


def standing_facts(snapshot: Snapshot) -> list[Json]:
    event, out, rows = snapshot.event, _eliminated(snapshot), []
    playing = {seed: board.match_id for board in snapshot.in_play for seed in board.game.players}
    for seed, rank, points, values, ahead_by in standings(event, snapshot.tournament.format_rules):
        entrant, marks = snapshot.entrants[seed], [each.mark for each in event.history[seed]]
        player = entrant.player
        rows.append(
            {
                "id": entrant.id,
                "name": str(entrant),
                "account": player.username if player and not player.is_guest else None,
                "bot": entrant.bot or None,
                "seed": seed,
                "rating": entrant.rating,
                "rank": rank,
                "points": plain(points),
                "tie_breaks": {name: plain(value) for name, value in values.items()}
                | {"seed": seed},
                "ahead_by": ahead_by,
                "state": _state(entrant, out),
                "marks": marks,
                "streak": streak_of(marks),
                "match": playing.get(seed),
            }
        )
    return rows


def _takes_entries(snapshot: Snapshot) -> bool:
    tournament, format = snapshot.tournament, snapshot.tournament.format_rules
    in_time = tournament.more_to_pair and (format.late_entry or not tournament.started_at)
    return in_time and len(snapshot.entrants) < format.largest_field


def _eliminated(snapshot: Snapshot) -> set[int]:
    return knockout.eliminated(snapshot.event) if snapshot.tournament.format == KNOCKOUT else set()


def _state(entrant: Entrant, eliminated: set[int]) -> str:
    out = entrant.seed in eliminated and entrant.state != State.REMOVED
    return "eliminated" if out else str(entrant.state)


def _rounds(snapshot: Snapshot, latest: int | None) -> list[list[Json]]:
    """A round appears whole, once each of its pairings has its match."""
    tournament, event = snapshot.tournament, snapshot.event
    opening = {
        each.game.round for each in snapshot.boards if each.awaits_match and each.game.leg == 1
    }
    shown = [b for b in snapshot.boards if not b.awaits_match and b.game.round not in opening]
    if latest is not None and shown:
        older = shown[-1].game.round - latest
        shown = [each for each in shown if each.game.round > older or each.game.result is None]
    last_legs = {(game.round, game.board): game.leg for game in event.games}
    earned = {
        (seed, encounter.game): points
        for seed, history in event.history.items()
        for encounter, points in zip(history, event.earned[seed], strict=True)
    }
    names = {seed: str(entrant) for seed, entrant in snapshot.entrants.items()}

    def pairing(board: Board) -> Json:
        game = board.game
        is_last_leg = last_legs[game.round, game.board] == game.leg
        return {
            "id": board.id,
            "round": game.round,
            "board": game.board,
            "leg": game.leg,
            "match": board.match_id,
            "players": [names[seed] for seed in game.players],
            "entrants": [snapshot.entrants[seed].id for seed in game.players],
            "result": game.result,
            "points": [
                plain(earned[seed, game]) for seed in game.players if (seed, game) in earned
            ],
            "corrected": board.corrected,
            "correctable": game.result not in (None, Result.BYE)
            and correctable(tournament, game.round, is_last_leg),
        }

    return [list(map(pairing, each)) for _, each in groupby(shown, lambda board: board.game.round)]


def _bracket(snapshot: Snapshot) -> list[list[Json]] | None:
    if snapshot.tournament.format != KNOCKOUT or not snapshot.tournament.started_at:
        return None
    ids: dict[int | None, int] = {seed: each.id for seed, each in snapshot.entrants.items()}
    shown = {board.game: board.id for board in snapshot.boards if not board.awaits_match}
    return [
        [
            {
                "entrants": [ids.get(seed) for seed in tie.players],
                "pairings": [shown[game] for game in tie.games if game in shown],
                "winner": ids.get(tie.winner),
            }
            for tie in ties
        ]
        for ties in knockout.bracket(snapshot.event)
    ]


def _decision(decision: Decision) -> Json:
    return {
        "at": _time(decision.made_at),
        "kind": decision.kind,
        "by": wording.author(decision),
        "message": wording.decision(decision),
        "note": decision.note,
        "pairing": decision.pairing_id,
        "before": decision.before or None,
        "after": decision.after or None,
    }


def plain(number: float) -> float:
    """3 rather than 3.0."""
    return int(number) if number == int(number) else number


def _time(at: datetime | None) -> str | None:
    return at.isoformat() if at else None

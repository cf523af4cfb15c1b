"""Checks that a game keeps the contract of `Game`: it is pure, it replays, and it leaks nothing."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from games.engine.arena import play_match
from games.engine.bot import Bot
from games.engine.game import AnyGame, GameOptions
from games.engine.rng import Rng, derive_seed
from games.engine.table import Table
from games.engine.values import FAIR, FULL, Audience, Entry, Event, Json, Record, Refused, seen_by

ChangeSecrets = Callable[[Any, Audience, Rng], None]
"""Changes, in a state, what the audience may not know, and nothing else."""


class ContractBroken(AssertionError):
    """The message names the rule that was broken, and the match and step that show it."""


def check_game(
    game: AnyGame,
    *,
    preset: str | None = None,
    options: Json | None = None,
    bot: Bot | None = None,
    change_secrets: ChangeSecrets | None = None,
    matches: int = 3,
    steps: int = 200,
) -> None:
    """Play `matches` of `preset`, or of each preset, and check their first `steps` moves or ticks.

    `bot` plays every seat. By default it is the game's weakest. A game that `has_secrets` must
    give `change_secrets`. Raises `ContractBroken`.
    """
    if min(matches, steps) < 1:
        raise ValueError("`matches` and `steps` must be at least 1, or nothing is checked.")
    player = bot or game.level_nearest("random")
    if player is None:
        raise ContractBroken("The game has no bot. Give check_game a `bot` to play it.")
    for name in [preset] if preset else game.presets:
        chosen = game.configure(name, options)
        secret = game.has_secrets(chosen)
        if secret and change_secrets is None:
            raise ContractBroken(f"Preset {name} has secrets. Give check_game `change_secrets`.")
        secrets_changed = False
        for number in range(matches):
            seed = derive_seed(0, "contract", number)
            seats = [player] * len(game.seat_names(chosen))
            seconds = steps * game.tick_seconds(chosen) if game.realtime else 0
            played, record = play_match(
                game, chosen, seats, seed, max_moves=steps, max_seconds=seconds
            )
            check = _MatchCheck(game, chosen, seed, change_secrets if secret else None)
            try:
                check.follow(record, played)
            except ContractBroken as broken:
                where = f"Preset {name}, seed {seed}, after {check.steps} steps"
                raise ContractBroken(f"{broken} ({where}.)") from None
            secrets_changed |= check.secrets_changed
        if secret and not secrets_changed:
            raise ContractBroken(f"In preset {name}, `change_secrets` never changed a state.")


class _MatchCheck:
    """Replays one match, and tries each step on copies of its table too."""

    def __init__(
        self, game: AnyGame, options: GameOptions, seed: int, change_secrets: ChangeSecrets | None
    ) -> None:
        self._table = Table(game, options, seed)
        self._change_secrets = change_secrets
        self._rng = Rng(seed)
        self._audiences: list[Audience] = [*range(self._table.seats), FAIR, FULL]
        self.steps = 0
        self.secrets_changed = False

    def follow(self, record: Record, played: Table) -> None:
        table = self._table
        again = Table(table.game, table.options, table.seed)
        _require(_dump(again) == _dump(table), "Purity: one seed gave two different starts.")
        for step in _steps(record):
            self._check_views()
            if step:
                self._check_refusals(step.action)
            self._check_step(step)
            self.steps += 1
        self._check_views()
        _require(_dump(table) == _dump(played), "Replay: the log led to a different end.")

    def _copy(self) -> Table:
        table = self._table
        return Table(table.game, table.options, table.seed, json.loads(_dump(table)))

    def _views(self, table: Table) -> dict[Audience, str]:
        return {audience: _text(table.view(audience)) for audience in self._audiences}

    def _check_views(self) -> None:
        table, before = self._table, _dump(self._table)
        views = self._views(table)
        table.to_act()
        table.game.diagram(table.state)
        _require(_dump(table) == before, "Purity: view, to_act or diagram changed the state.")
        copy = self._copy()
        same = self._views(copy) == views and copy.outcome == table.outcome
        _require(same, "Replay: load(dump(state)) differs from the state.")
        for audience, view in views.items():
            plain = _is_plain(table.view(audience))
            _require(plain, f"The view of {audience} holds None, or a key that is not a string.")
            _require(str(table.seed) not in view, f"Leak: the view of {audience} holds the seed.")
        if not table.game.has_secrets(table.options):
            why = "Leak: full sees more than fair does, but has_secrets is false."
            _require(views[FULL] == views[FAIR], why)

    def _check_refusals(self, action: Json) -> None:
        """Tries the action from each seat, once and then again, since most of those are refused."""
        for seat in range(self._table.seats):
            table = self._copy()
            for _ in range(2):
                before = _dump(table)
                try:
                    table.apply(seat, action)
                except Refused:
                    _require(
                        _dump(table) == before, f"Purity: refusing {action} changed the state."
                    )

    def _check_step(self, step: Entry | None) -> None:
        table, copy, twins = self._table, self._copy(), self._twins()
        given_out = [table.dump(), *map(table.view, self._audiences)]
        as_given = _text(given_out)
        events = _take(table, step)
        if events is None:
            raise ContractBroken("Replay: an action in the log is refused the second time.")
        for audience in self._audiences:
            seedless = str(table.seed) not in _text(seen_by(events, audience))
            _require(seedless, f"Leak: an event tells {audience} the seed.")
        _require(_text(given_out) == as_given, "Purity: a view or dump changed after it was made.")
        same = _take(copy, step) == events and _dump(copy) == _dump(table)
        why = "Replay: one step from one checkpoint went two ways. Does dump hold everything, and "
        _require(same, why + "does all chance come from the seed?")
        for audience, twin in twins.items():
            twin_events = _take(twin, step)
            if twin_events is not None and twin.view(audience) == table.view(audience):
                told = _text(seen_by(events, audience)) == _text(seen_by(twin_events, audience))
                _require(told, f"Leak: an event tells {audience} a secret that its view hides.")

    def _twins(self) -> dict[Audience, Table]:
        """For each audience but `full`, a table that differs only in what it may not know."""
        twins = {}
        for audience in self._audiences[:-1]:
            twin = self._copy()
            if self._change_secrets:
                self._change_secrets(twin.state, audience, self._rng)
            if _dump(twin) != _dump(self._table):
                self.secrets_changed = True
                same = _text(twin.view(audience)) == _text(self._table.view(audience))
                _require(same, f"Leak: the view of {audience} changes with a secret.")
                twins[audience] = twin
        return twins


def _steps(record: Record) -> Iterator[Entry | None]:
    """The log's entries, with None for each tick."""
    ticks = 0
    for entry in record.entries:
        yield from [None] * (entry.tick - ticks)
        ticks = entry.tick
        yield entry
    yield from [None] * (record.ticks - ticks)


def _take(table: Table, step: Entry | None) -> list[Event] | None:
    """The step's events, or None if it is refused."""
    try:
        return table.apply(step.seat, step.action) if step else table.tick()
    except Refused:
        return None


def _dump(table: Table) -> str:
    return _text(table.dump())


def _text(value: object) -> str:
    """Keys keep their order, since an order can give a secret away too."""
    try:
        return json.dumps(value, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise ContractBroken(f"A view, event or dump is not JSON: {error}.") from None


def _is_plain(part: object) -> bool:
    """Whether patches can carry it. They send a list whole, and use None to delete a key."""
    if isinstance(part, dict):
        return all(isinstance(key, str) and _is_plain(value) for key, value in part.items())
    return part is not None


def _require(kept: bool, rule: str) -> None:
    if not kept:
        raise ContractBroken(rule)

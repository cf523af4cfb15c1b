"""The interface that each game implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from games.engine.analyst import Analyst
from games.engine.bot import LEVELS, Bot, Situation
from games.engine.lesson import Lesson
from games.engine.maps import MapRules
from games.engine.parts import Parts, in_one_part
from games.engine.rng import Rng
from games.engine.setups import SetupRules
from games.engine.text import Text
from games.engine.values import Audience, Event, Json, Outcome, Record, Refused


class GameOptions(BaseModel):
    """A game's options. Field titles and descriptions label the lobby's form."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def with_labels(labels: Mapping[str, str]) -> Callable[[Json], None]:
    """A field's `json_schema_extra`, with a word for each of its choices.

    Given a dictionary instead, pydantic would turn each `Text` in it into a plain string.
    """
    return lambda schema: schema.update(labels=labels)


class GameState(Protocol):
    """A match in progress. The rules set `outcome`; so does the table, for an agreed draw."""

    outcome: Outcome | None


@dataclass(frozen=True)
class Preset:
    """A named choice of options, given as its differences from the defaults."""

    title: str
    description: str
    options: Json = field(default_factory=dict)


State = TypeVar("State", bound=GameState)
Options = TypeVar("Options", bound=GameOptions)
Action = TypeVar("Action")


@dataclass(frozen=True)
class OptionFile(Generic[Options]):
    """The options that a file makes."""

    options: Options
    ignored: list[str]
    """The names in the file that mean nothing here."""
    notes: list[str]
    """A sentence for each thing that was changed or left out to make it fit."""


class Game(ABC, Generic[State, Options, Action]):
    """The rules of one game, as functions of a state. An instance holds no match of its own."""

    name: ClassVar[str]
    title: ClassVar[str]
    tagline: ClassVar[str]
    rules_version: int = 1
    """Raise it when a log would replay otherwise. On `self`, it is the version of the match."""
    presets: ClassVar[Mapping[str, Preset]]
    """The first is the default."""
    realtime: ClassVar[bool] = False
    shared_screen: ClassVar[bool] = False
    """One person may hold several seats. Any seat's view must then serve for all of them."""
    hand_over: ClassVar[bool] = False
    """In a fork, players with secrets may pass one device round. All events must be public."""
    takebacks: ClassVar[bool] = False
    has_setup: ClassVar[bool] = False
    """Play opens with a phase that `preparing` reports, timed by the clock's setup limit."""
    forfeit_reasons: ClassVar[tuple[str, ...]] = ()
    """The game's own endings that a side can bring on itself without ever moving."""
    position_model: ClassVar[type[BaseModel] | None] = None
    """For a game with an editor: `arrange`, `editor_view` and `static/js/NAME/editor.js`."""
    option_files: ClassVar[tuple[str, ...]] = ()
    """The file endings that `import_options` reads."""
    variant_option: ClassVar[str] = ""
    rated_variants: ClassVar[Mapping[str, str]] = {}
    """The values of `variant_option` that have a rating of their own, and their titles."""
    endings: ClassVar[Mapping[str, str]] = {}
    """A short title for each of the game's own reasons for an end, true for winner and loser."""

    options_model: type[Options]
    actions: TypeAdapter[Action]

    def under_rules(self, version: int) -> "Game[State, Options, Action]":
        """The game for a match that was stored under `version`: a copy with that `rules_version`.

        Override it to keep earlier rules in a class of their own.
        """
        if version == self.rules_version:
            return self
        earlier = copy(self)
        earlier.rules_version = version
        return earlier

    # Options and seats

    def configure(self, preset: str | None = None, options: Json | None = None) -> Options:
        """A preset with `options` overriding it. Raises `Refused`, naming what is wrong."""
        preset = preset or next(iter(self.presets))
        if preset not in self.presets:
            known = ", ".join(self.presets)
            raise Refused(
                "bad_preset",
                Text("%(game)s has these presets: %(presets)s.", game=self.title, presets=known),
            )
        return self.parse_options({**self.presets[preset].options, **(options or {})})

    def parse_options(self, options: Json) -> Options:
        try:
            return self.options_model.model_validate(options)
        except ValidationError as error:
            raise Refused.invalid("bad_options", error) from None

    def import_options(self, base: Options, name: str, data: bytes) -> tuple[Options, list[str]]:
        """Override `base` from a file. Returns the options and the names of those ignored."""
        raise Refused("bad_file", Text("%(game)s has no option files.", game=self.title))

    def read_option_file(self, base: Options, name: str, data: bytes) -> OptionFile[Options]:
        """As `import_options`. Override it to explain what was done with the file."""
        return OptionFile(*self.import_options(base, name, data), [])

    def same_rules(self, first: Options, second: Options) -> bool:
        """Whether two matches differ at most in which of the random maps they are played on."""
        return first == second

    def rated_options(self, options: Options) -> Options:
        """The options for a rated match. Raises `Refused` if they could favour a side."""
        return options

    @abstractmethod
    def seat_names(self, options: Options) -> list[str]:
        """What each seat's side is called, such as "Red". Its length is the number of seats."""

    def teams(self, options: Options) -> list[tuple[int, ...]]:
        """The seats that win or lose together."""
        return [(seat,) for seat in range(len(self.seat_names(options)))]

    def without_seat(self, options: Options, seat: int) -> Options:
        """The options with one seat closed, and later seats moved down."""
        raise Refused("seat_needed", Text("This match cannot be played with fewer seats."))

    def rated_variant(self, options: Json) -> str:
        """Which of the `rated_variants` a match plays, or "" if it has the game's main rating."""
        value = options.get(self.variant_option, "")
        return value if value in self.rated_variants else ""

    def has_secrets(self, options: Options) -> bool:
        """Whether `full` sees anything that a player may not."""
        return False

    # Play

    @abstractmethod
    def start(self, options: Options, seed: int) -> State: ...

    @property
    def has_editor(self) -> bool:
        return self.position_model is not None

    def arrange(self, options: Options, position: Json) -> State:
        """The state for a position from the game's editor. Raises `Refused` if it cannot arise."""
        raise _no_editor(self.title)

    def editor_view(self, position: Json) -> Json:
        """What the editor draws of a position that is still being made. Raises `Refused`."""
        raise _no_editor(self.title)

    @abstractmethod
    def act(self, state: State, seat: int, action: Action) -> list[Event]:
        """Change `state`, or raise `Refused` and leave it untouched. Never called after the end."""

    def withdraw(self, state: State, seat: int, reason: str) -> list[Event]:
        """Take out a seat that resigned or forfeited. Override unless there are just two seats."""
        state.outcome = Outcome((1 - seat,), reason)
        return []

    @abstractmethod
    def to_act(self, state: State) -> tuple[int, ...]:
        """The seats that play waits for. In a real-time game, those still in it."""

    @abstractmethod
    def moves_played(self, state: State) -> int:
        """Moves so far, setup aside. In a real-time game, the orders accepted."""

    def preparing(self, state: State) -> bool:
        return False

    def tick_seconds(self, options: Options) -> float:
        """The length of one step of a real-time game."""
        raise NotImplementedError

    def tick(self, state: State) -> list[Event]:
        """Run one step of a real-time game. Never called after the end."""
        raise NotImplementedError(f"{self.title} has no ticks.")

    def tick_in_parts(self, state: State) -> Parts[list[Event]]:
        """The same step, yielding about every millisecond. Override it if a step can be long."""
        return in_one_part(self.tick, state)

    def load_of(self, options: Options) -> int:
        """How many ordinary real-time matches one with these options counts as.

        An ordinary one takes up to about 1% of a core. Above 1, a host runs it in time slices.
        """
        return 1

    # What leaves the game

    @abstractmethod
    def view(self, state: State, audience: Audience) -> Json:
        """What `audience` may know, built from an allow-list: string keys, and no None.

        The end of a match may reveal everything, unless the reason for it is `aborted`.
        Nothing in a returned view may change afterwards. A part that is the same object in two
        views is not compared, so reusing unchanged parts makes patches cheap.
        """

    def signal_audiences(self, options: Options, seat: int) -> Collection[Audience]:
        """Who receives a seat's signals, such as its cursor."""
        return ()

    @abstractmethod
    def dump(self, state: State) -> Json:
        """The whole state as JSON that shares nothing mutable with it, for a checkpoint."""

    @abstractmethod
    def load(self, options: Options, data: Json) -> State: ...

    @abstractmethod
    def diagram(self, state: State) -> str:
        """The whole board as text, for `siegehall replay`."""

    def report(self, state: State) -> Json:
        """Fields that `siegehall replay --json` adds for this game."""
        return {}

    def read_record(self, data: bytes) -> Record | None:
        """Read another program's record: None if not this game's, `RecordError` if broken."""
        return None

    def read_lone_setup(self, text: str) -> Record | None:
        """The same for a typed setup. It has few marks, so it is tried after every record."""
        return None

    @abstractmethod
    def bots(self) -> Mapping[str, Bot]:
        """The computer opponents, by level. The lobby offers those that are named in `LEVELS`."""

    def level_nearest(self, wanted: str) -> str | None:
        """The bot to use where the site wants one of `LEVELS`. None if the game has no bot."""
        by_distance = sorted(LEVELS, key=lambda at: abs(LEVELS.index(at) - LEVELS.index(wanted)))
        bots = self.bots()
        return next((level for level in (*by_distance, *bots) if level in bots), None)

    def lessons(self) -> Sequence[Lesson[State]]:
        """What /learn/ teaches, in order. A game with none is left out there."""
        return ()

    def setup_rules(self) -> SetupRules | None:
        """How its setups are read and judged, if players can save them."""
        return None

    def map_rules(self) -> MapRules | None:
        """How its maps are pictured, checked and exported, if it has a map editor."""
        return None

    def advantage(self, state: State) -> float | None:
        """Who is ahead with nothing hidden, from 1 (seat 0) to -1, if the game can tell."""
        return None

    def analyst(self) -> Analyst[State] | None:
        """What the analysis board needs. A game without it has no such board."""
        return None

    # Helpers for bots that search

    def legal_actions(self, options: Options, view: Json, seat: int) -> list[Json]:
        """What the seat with this view may do now. Asked only while it is in play."""
        raise NotImplementedError(f"{self.title} does not list its legal actions.")

    def sample_state(self, options: Options, situation: Situation, rng: Rng) -> State:
        """A state that fits all that a seat knows of a match in play, with the rest drawn."""
        raise NotImplementedError(f"{self.title} does not sample positions.")

    def copy_state(self, options: Options, state: State) -> State:
        """A state that plays on alike, and apart. Override it to be quicker."""
        return self.load(options, self.dump(state))


def _no_editor(title: str) -> Refused:
    return Refused("no_editor", Text("%(game)s has no position editor.", game=title))


AnyGame = Game[Any, Any, Any]

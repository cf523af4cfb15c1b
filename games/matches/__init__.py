"""Creating matches and filling their seats: all that happens to a match outside its host.

Each change is one transaction under `seating_lock`, and raises `Refused` with the cause.
"""

from games.matches.admission import Person, check_may_sit, no_shows_of, spend_fork
from games.matches.closing import call_off, close_waiting, leave, separate, withdraw_everywhere
from games.matches.creation import NewMatch, check_clock, create, rematch
from games.matches.forks import ForkTerms, fork, play_position
from games.matches.inquiries import facts, seat_refusal
from games.matches.paired import Computer, PairedMatch, open_paired
from games.matches.rows import UNFINISHED, seating_lock
from games.matches.seats import add_bot, check_bot_level, close_seat, join

__all__ = [
    "UNFINISHED",
    "Computer",
    "ForkTerms",
    "NewMatch",
    "PairedMatch",
    "Person",
    "add_bot",
    "call_off",
    "check_bot_level",
    "check_clock",
    "check_may_sit",
    "close_seat",
    "close_waiting",
    "create",
    "facts",
    "fork",
    "join",
    "leave",
    "no_shows_of",
    "open_paired",
    "play_position",
    "rematch",
    "seat_refusal",
    "seating_lock",
    "separate",
    "spend_fork",
    "withdraw_everywhere",
]

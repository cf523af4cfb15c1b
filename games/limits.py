"""The site's limits. Read them from `settings.LIMITS`; `SIEGEHALL_LIMIT_<NAME>` sets each one."""

from dataclasses import dataclass

from pydantic import PositiveFloat, PositiveInt


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 16_384
    message_depth: int = 8
    messages_per_second: int = 100
    """For one socket, with a burst of six seconds' worth."""
    signal_bytes: int = 512
    signals_per_second: int = 40
    unread_bytes: int = 4_000_000
    """Sent to one socket and not yet acknowledged by a ping."""
    sockets_per_player: int = 64
    sockets_per_address: int = 1_000
    """For those who are neither guests nor signed in."""
    socket_opens_per_minute: PositiveInt = 300
    """For one player, or one address with no credentials, on one process."""
    lessons_per_address: int = 200
    """Open at once: several classrooms behind one address."""
    open_matches: int = 50
    """Unfinished matches for one player."""
    real_time_per_player: int = 20
    real_time_per_address: int = 100
    real_time_per_organiser: int = 100
    real_time_per_process: int = 150
    """Real-time matches in play, each counted as its game's `load_of`."""
    open_tournaments: int = 20
    """Unfinished tournaments for one organiser."""
    saved_setups: int = 500
    """For one player."""
    saved_maps: int = 100
    guest_maps: int = 10
    """For one account, and for one guest."""
    no_shows_before_wait: PositiveInt = 3
    """Aborts and no-shows in `no_show_window_seconds` that bring a wait to play strangers."""
    guests_per_address: int = 300
    """New guests in an hour: ten classrooms behind one address."""
    upload_bytes: int = 2_000_000
    """An option file."""
    request_bytes: int = 33 * 2**20
    """Any request: room for the largest record."""
    import_files: int = 10_000
    import_bytes: int = 256 * 2**20
    import_seconds: int = 1_800
    """The files in one imported zip, their unpacked size, and the CPU time to play them through."""
    archive_games: int = 20_000
    """Imported games that one player keeps."""
    requests_at_once: PositiveInt = 6
    """From one address, on one process. More wait their turn."""
    costly_share: PositiveFloat = 0.25
    """Of one process's time, for one address's replays and option files."""
    offers_per_seat: int = 50
    setup_actions: int = 5_000
    match_moves: int = 20_000
    """Moves in a turn-based match."""
    match_orders: int = 200_000
    match_seconds: int = 7_200
    """Orders in, and seconds of, a real-time match."""

    first_move_seconds: float = 180
    """With a live clock, a match in which nobody moves is aborted after this long."""
    unstarted_seconds: float = 3_600
    idle_seconds: float = 14 * 86_400
    """With no clock: how long the first move, and each later one, may be awaited."""
    claim_seconds: float = 60
    """How long an opponent must be gone before the win can be claimed."""
    ready_seconds: float = 60
    """How long a real-time match between players waits for each to press Ready."""
    stand_in_seconds: float = 10
    deserted_seconds: float = 60
    """In real time: when a bot takes an absent seat, and when a match with no people ends."""
    pause_seconds: float = 600
    countdown_seconds: float = 3
    bot_delay_seconds: float = 0.35
    """The least time that a turn-based bot takes, so that people can follow the play."""
    no_show_window_seconds: float = 86_400
    no_show_wait_seconds: float = 300
    longest_no_show_wait_seconds: float = 7_200
    """The first wait doubles with each further no-show, up to the longest."""
    rematch_seconds: float = 300
    """How long the offer of a live rematch waits for its answer."""
    lesson_idle_seconds: float = 900
    """How long a lesson's socket stays open with nothing played."""
    unload_seconds: float = 30
    """How long a match that needs no host stays in memory after its last viewer leaves."""

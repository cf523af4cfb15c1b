"""The topic that says that one player's calls have changed."""

from collections.abc import Iterable

from games.cluster.topics import topics


def topic_of(player_id: int) -> str:
    return f"calls.{player_id}"


def announce(player_ids: Iterable[int]) -> None:
    for player_id in player_ids:
        topics.publish_on_commit(topic_of(player_id), {})

"""What is said in the rooms of a chat, and who hears it."""

import unicodedata
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.cluster.topics import topics
from games.engine import Json, Refused, Text
from games.rate_limit import MINUTE, Quota
from lobby.callers import lock
from lobby.chat.chats import Chat
from lobby.chat.models import MESSAGE_LENGTH, Block, Message, Room
from lobby.club.site import current_site
from lobby.lookalikes import is_visible
from lobby.models import Player

HISTORY_LENGTH = 100
"""The messages of each room that a newcomer is shown."""
MESSAGE_QUOTAS = (
    Quota("chat-burst", most=5, seconds=10),
    Quota("chat", most=60, seconds=10 * MINUTE),
)
"""For one player, over all rooms."""
REPEAT_INTERVAL = timedelta(seconds=30)
MOST_MARKS = 4
"""Accents on one letter. A taller stack would write over the lines above."""


def rooms_of(chat: Chat, player_id: int) -> list[Room]:
    return chat.rooms_of(player_id) if current_site().chat else []


def visible_messages(chat: Chat, reader: Player) -> QuerySet[Message]:
    in_a_room = Q(pk__in=[])
    for room in rooms_of(chat, reader.pk):
        in_a_room |= Q(**chat.room_key(room, reader.pk))
    return Message.objects.filter(in_a_room).select_related("author")


def history(chat: Chat, reader: Player) -> Json:
    if not current_site().chat:
        return {"rooms": [], "messages": [], "off": True}
    rooms = rooms_of(chat, reader.pk)
    visible = visible_messages(chat, reader).exclude(author__in=reader.blocks.values("blocked"))
    latest = [
        each for room in rooms for each in visible.filter(room=room).reverse()[:HISTORY_LENGTH]
    ]
    return {
        "rooms": [room.value for room in rooms],
        "messages": [
            {**_facts(chat, message), "yours": message.author_id == reader.pk}
            for message in sorted(latest, key=lambda message: message.pk)
        ],
        **({} if current_site().may_play(reader) else {"read_only": True}),
    }


@transaction.atomic
def say(chat: Chat, author: Player, typed: str, room: Room | None = None) -> Json:
    """Store a message, and send it to whoever may hear it. Raises `Refused`."""
    if not current_site().chat:
        raise Refused("forbidden", Text("Chat is turned off on this site."))
    rooms = rooms_of(chat, author.pk)
    if not rooms or room not in (None, *rooms):
        raise Refused("forbidden", Text("That room is not open to you."))
    room = room or rooms[0]
    if not chat.may_write(room, author.pk):
        why = Text("You are out of this match, so you can write to your team only once it is over.")
        raise Refused("forbidden", why)
    author, text = lock(author), _clean_text(typed)
    if author.is_muted:
        raise Refused("muted", Text("An admin has muted you. You can still play."))
    room_key = chat.room_key(room, author.pk)
    _check_flood(room_key, author, text)
    message = Message.objects.create(**room_key, author=author, text=text)
    facts = _facts(chat, message)
    # The notice lists who may read it, because a socket's own role can be out of date.
    only, barred = chat.readers(room, author.pk)
    barred += Block.objects.filter(blocked=author).values_list("player_id", flat=True)
    notice: Json = {"message": facts, "author": author.pk, "barred": barred}
    if only is not None:
        notice["only"] = only
    topics.publish_on_commit(chat.topic, notice)
    return {**facts, "yours": True}


def frame_for(notice: Json, player_id: int) -> Json | None:
    """What a player's socket is sent of a notice from `say`, if anything."""
    if not current_site().chat:
        return None
    if player_id in notice["barred"] or player_id not in notice.get("only", [player_id]):
        return None
    return {
        "type": "chat",
        "message": {**notice["message"], "yours": notice["author"] == player_id},
    }


def _facts(chat: Chat, message: Message) -> Json:
    return {
        "id": message.pk,
        "room": str(message.room),
        "name": message.name,
        "guest": bool(message.author and message.author.is_guest),
        "seat": chat.seat_of(message.author_id),
        "text": message.text,
        "sent_at": message.sent_at.isoformat(),
    }


def _clean_text(typed: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(text) > MESSAGE_LENGTH:
        raise Refused(
            "bad_text", Text("A message has at most %(most)s characters.", most=MESSAGE_LENGTH)
        )
    kinds = [unicodedata.category(character) for character in text]
    if not is_visible(text):
        raise Refused("bad_text", Text("A message needs something that can be seen."))
    if "Cc" in kinds or "Mn" * (MOST_MARKS + 1) in "".join(kinds):
        raise Refused(
            "bad_text", Text("A message cannot hold control characters or piled-up accents.")
        )
    return text


def _check_flood(room_key: Json, author: Player, text: str) -> None:
    """The caller holds the author's lock. A refused message is not counted."""
    for quota in MESSAGE_QUOTAS:
        quota.check(
            author.pk, lambda wait: Text("You are writing too fast. Wait %(wait)s s.", wait=wait)
        )
    last = author.messages.last()
    repeated = last and last.text == text and timezone.now() - last.sent_at < REPEAT_INTERVAL
    if last and repeated and author.messages.filter(pk=last.pk, **room_key).exists():
        raise Refused("rate_limited", Text("You have just said that."))
    for quota in MESSAGE_QUOTAS:
        quota.count(author.pk)

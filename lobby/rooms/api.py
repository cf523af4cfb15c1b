"""The HTTP routes for rooms. Each change answers with the room as it then is."""

from typing import Self

from django.http import HttpRequest
from pydantic import BaseModel, ConfigDict, Field, model_validator

from games.engine import Json, Text
from games.web.api_router import ApiRouter
from lobby.callers import signed_in
from lobby.chat import rooms as chat_rooms
from lobby.chat.api import NewText
from lobby.chat.chats import PartyChat
from lobby.rooms import facts, membership, playing, seating
from lobby.rooms.changes import find
from lobby.rooms.schemas import PartyMessage, PartyMessages, RoomFacts, RoomLinks

ROOMS_LISTED = 50

router = ApiRouter(tags=["rooms"])


class Sitter(BaseModel):
    model_config = ConfigDict(extra="forbid")

    member: int | None = Field(None, ge=0, lt=2**63)
    bot: str | None = Field(None, description="The computer's level.")

    @model_validator(mode="after")
    def _at_most_one(self) -> Self:
        if self.member is not None and self.bot is not None:
            raise ValueError(Text("give member or bot, but not both"))
        return self


class SittingOut(BaseModel):
    model_config = ConfigDict(extra="forbid")

    out: bool = True


NOBODY, OUT = Sitter(), SittingOut()


def _facts(request: HttpRequest, room_id: str) -> Json:
    reading = facts.read(find(room_id))
    return {**reading.facts, "you": reading.members.get(request.user.pk)}


@router.post("rooms", response=RoomFacts)
def open_room(request: HttpRequest) -> Json:
    """Open a room, with the caller as its host."""
    return _facts(request, membership.open_room(signed_in(request)).id)


@router.get("rooms", response=RoomLinks)
def list_rooms(request: HttpRequest) -> Json:
    """The rooms that the caller is in, the last used first."""
    own = membership.rooms_of(signed_in(request).pk)[:ROOMS_LISTED]
    return {"rooms": [{"id": room.id, "title": room.title} for room in own]}


@router.get("rooms/{room_id}", response=RoomFacts)
def get_room(request: HttpRequest, room_id: str) -> Json:
    """A room's people, next match and score."""
    return _facts(request, room_id)


@router.post("rooms/{room_id}/join", response=RoomFacts)
def join_room(request: HttpRequest, room_id: str) -> Json:
    """Come into a room, and take an open seat if there is one."""
    membership.join(room_id, signed_in(request))
    return _facts(request, room_id)


@router.post("rooms/{room_id}/leave", response=RoomFacts)
def leave_room(request: HttpRequest, room_id: str) -> Json:
    """Leave a room. A match in play is not resigned."""
    membership.leave(room_id, signed_in(request))
    return _facts(request, room_id)


@router.post("rooms/{room_id}/sit-out", response=RoomFacts)
def sit_out(request: HttpRequest, room_id: str, wish: SittingOut = OUT) -> Json:
    """Only watch from now on, or play again."""
    seating.sit_out(room_id, signed_in(request), wish.out)
    return _facts(request, room_id)


@router.post("rooms/{room_id}/game", response=RoomFacts)
def choose_game(request: HttpRequest, room_id: str, terms: seating.NextGame) -> Json:
    """Choose the next match's game, rules and clock. For the host."""
    seating.choose_game(room_id, signed_in(request), terms)
    return _facts(request, room_id)


@router.post("rooms/{room_id}/seats/{int:seat}", response=RoomFacts)
def fill_seat(request: HttpRequest, room_id: str, seat: int, sitter: Sitter = NOBODY) -> Json:
    """Give a seat to a member, the computer or nobody. Others than the host can only sit down."""
    seating.fill_seat(room_id, signed_in(request), seat, sitter.member, sitter.bot)
    return _facts(request, room_id)


@router.post("rooms/{room_id}/shuffle", response=RoomFacts)
def shuffle(request: HttpRequest, room_id: str) -> Json:
    """Deal the seats at random to those who have played least. For the host."""
    seating.shuffle(room_id, signed_in(request))
    return _facts(request, room_id)


@router.post("rooms/{room_id}/start", response=RoomFacts)
def start_match(request: HttpRequest, room_id: str) -> Json:
    """Start the next match. For the host."""
    playing.start(room_id, signed_in(request))
    return _facts(request, room_id)


@router.post("rooms/{room_id}/stop", response=RoomFacts)
def stop_match(request: HttpRequest, room_id: str) -> Json:
    """Abort the match in play. For the host."""
    playing.stop(room_id, signed_in(request))
    return _facts(request, room_id)


@router.post("rooms/{room_id}/clear-score", response=RoomFacts)
def clear_score(request: HttpRequest, room_id: str) -> Json:
    """Begin a new score. For the host."""
    playing.clear_score(room_id, signed_in(request))
    return _facts(request, room_id)


@router.post("rooms/{room_id}/members/{int:member_id}/host", response=RoomFacts)
def make_host(request: HttpRequest, room_id: str, member_id: int) -> Json:
    """Hand the room over to a member, or take it over."""
    membership.make_host(room_id, signed_in(request), member_id)
    return _facts(request, room_id)


@router.post("rooms/{room_id}/members/{int:member_id}/remove", response=RoomFacts)
def remove_member(request: HttpRequest, room_id: str, member_id: int) -> Json:
    """Put a member out for good. For the host."""
    membership.remove(room_id, signed_in(request), member_id)
    return _facts(request, room_id)


@router.get("rooms/{room_id}/chat", response=PartyMessages)
def read_party_chat(request: HttpRequest, room_id: str) -> Json:
    """The latest messages, for someone who is in the room."""
    reader = signed_in(request)
    return chat_rooms.history(PartyChat(find(room_id).id), reader)


@router.post("rooms/{room_id}/chat", response=PartyMessage)
def say_to_party(request: HttpRequest, room_id: str, message: NewText) -> Json:
    """Write to everyone who is in the room."""
    author = signed_in(request)
    return chat_rooms.say(PartyChat(find(room_id).id), author, message.text)

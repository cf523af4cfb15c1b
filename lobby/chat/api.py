"""The HTTP routes for chat, blocks and reports."""

from typing import Literal

from django.http import HttpRequest
from ninja import Schema
from pydantic import Field

from games.engine import Json, Refused, Text
from games.web.api_router import ApiRouter, Empty, Localized, ResponseSchema, Timestamp
from games.web.lookups import find_match
from lobby.callers import signed_in
from lobby.chat import blocks, reports, rooms
from lobby.chat.chats import MatchChat
from lobby.chat.models import NOTE_LENGTH, Block, Report, Room
from lobby.chat.targets import Target

router = ApiRouter(tags=["chat"])

ChatRoom = Literal["players", "team", "spectators"]


class NewText(Schema):
    text: str = Field(max_length=10_000)


class NewMessage(NewText):
    room: ChatRoom | None = None


class NewReport(Target):
    reason: Report.Reason
    note: str = Field("", max_length=NOTE_LENGTH)


class SentText(ResponseSchema):
    id: int
    name: Localized
    guest: bool
    seat: int | None
    text: str
    sent_at: Timestamp
    yours: bool


class ChatMessage(SentText):
    room: ChatRoom


class ChatSettings(ResponseSchema):
    off: bool = False
    """Sent while the site has chat turned off."""
    read_only: bool = False
    """Sent to a guest on a site where only members write."""


class Chat(ChatSettings):
    rooms: list[ChatRoom]
    messages: list[ChatMessage]


class BlockedPlayer(ResponseSchema):
    id: int
    name: str
    guest: bool


class Blocks(ResponseSchema):
    blocks: list[BlockedPlayer]


class Reported(ResponseSchema):
    id: int


def _block_facts(block: Block) -> Json:
    return {"id": block.pk, "name": block.blocked.display_name, "guest": block.blocked.is_guest}


@router.get("matches/{match_id}/chat", response=Chat)
def read_chat(request: HttpRequest, match_id: str) -> Json:
    """The rooms that are open to the caller, and their latest messages."""
    reader = signed_in(request)
    return rooms.history(MatchChat(find_match(match_id)), reader)


@router.post("matches/{match_id}/chat", response=ChatMessage)
def say(request: HttpRequest, match_id: str, message: NewMessage) -> Json:
    """Write in a room: the caller's own, unless another is named."""
    author = signed_in(request)
    room = Room(message.room) if message.room else None
    return rooms.say(MatchChat(find_match(match_id)), author, message.text, room)


@router.get("blocks", response=Blocks)
def list_blocks(request: HttpRequest) -> Json:
    """Whom the caller has blocked."""
    own = signed_in(request).blocks.select_related("blocked").order_by("pk")
    return {"blocks": [_block_facts(block) for block in own]}


@router.post("blocks", response=BlockedPlayer)
def block(request: HttpRequest, target: Target) -> Json:
    """Hide someone's chat, and keep them from challenging, joining or being paired with you."""
    return _block_facts(blocks.block(signed_in(request), target))


@router.post("blocks/{int:block_id}/remove", response=Empty)
def unblock(request: HttpRequest, block_id: int) -> Json:
    """Lift one of the caller's blocks."""
    if not signed_in(request).blocks.filter(pk=block_id).delete()[0]:
        raise Refused("not_found", Text("You have no such block."))
    return {}


@router.post("reports", response=Reported)
def report(request: HttpRequest, new_report: NewReport) -> Json:
    """Put a report in the admins' queue."""
    made = reports.report(signed_in(request), new_report, new_report.reason, new_report.note)
    return {"id": made.pk}

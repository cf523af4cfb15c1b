"""The HTTP routes for a tournament's chat."""

from typing import Literal

from django.http import HttpRequest

from games.engine import Json
from games.web.api_router import ApiRouter
from lobby.callers import signed_in
from lobby.chat import rooms
from lobby.chat.api import ChatSettings, NewText, SentText
from lobby.chat.chats import TournamentChat
from lobby.tournaments.changes import find

router = ApiRouter(tags=["chat"])


class TournamentMessage(SentText):
    room: Literal["tournament"]


class TournamentMessages(ChatSettings):
    rooms: list[Literal["tournament"]]
    messages: list[TournamentMessage]


@router.get("tournaments/{tournament_id}/chat", response=TournamentMessages)
def read_tournament_chat(request: HttpRequest, tournament_id: str) -> Json:
    """The latest messages in a tournament's room."""
    reader = signed_in(request)
    return rooms.history(TournamentChat(find(tournament_id).id), reader)


@router.post("tournaments/{tournament_id}/chat", response=TournamentMessage)
def say_at_tournament(request: HttpRequest, tournament_id: str, message: NewText) -> Json:
    """Write in a tournament's room."""
    author = signed_in(request)
    return rooms.say(TournamentChat(find(tournament_id).id), author, message.text)

"""The HTTP routes for a tournament's chat."""

from django.http import HttpRequest

from games.engine import Json
from games.web.api_router import ApiRouter
from lobby.callers import signed_in
from lobby.chat import rooms
from lobby.chat.api import Chat, ChatMessage, NewMessage
from lobby.chat.chats import TournamentChat
from lobby.tournaments.changes import find

router = ApiRouter(tags=["chat"])


@router.get("tournaments/{tournament_id}/chat", response=Chat)
def read_tournament_chat(request: HttpRequest, tournament_id: str) -> Json:
    """The latest messages in a tournament's room."""
    reader = signed_in(request)
    return rooms.history(TournamentChat(find(tournament_id).id), reader)


@router.post("tournaments/{tournament_id}/chat", response=ChatMessage)
def say_at_tournament(request: HttpRequest, tournament_id: str, message: NewMessage) -> Json:
    """Write in a tournament's room."""
    author = signed_in(request)
    return rooms.say(TournamentChat(find(tournament_id).id), author, message.text, message.room)

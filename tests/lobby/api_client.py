"""People who call the API in the test's own process, where the database is at hand."""

from django.test import Client

from games.models import Match
from lobby.models import Player, Token


class Person:
    """A guest, or with `account` a registered player. `get` and `post` must succeed."""

    def __init__(self, name, account=False, **fields):
        self.player = (
            Player.objects.create_user(name, **fields) if account else Player.create_guest(name)
        )
        self.http = Client(headers={"Authorization": f"Bearer {Token.issue(self.player)}"})

    def get(self, path):
        return _json(self.http.get(f"/api/v1/{path}"))

    def post(self, path, /, **body):
        return _json(self._post(path, body))

    def refused(self, path, /, **body):
        """The status and code with which a post is refused."""
        answer = self._post(path, body)
        return answer.status_code, answer.json().get("code")

    def _post(self, path, body):
        return self.http.post(f"/api/v1/{path}", body, "application/json")

    def create(self, *joiners, **fields):
        match_id = self.post("matches", **{"game": "stratego", **fields})["id"]
        for joiner in joiners:
            joiner.post(f"matches/{match_id}/join")
        return match_id


def _json(answer):
    assert answer.status_code == 200, answer.content
    return answer.json()


def status_of(match_id):
    return Match.objects.get(id=match_id).status

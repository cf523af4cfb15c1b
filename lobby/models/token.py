"""The bearer tokens with which programs sign in."""

import hashlib
import secrets

from django.db import models

from games.models.prepared import prepared
from lobby.models.player import Player


def _digest(secret: str) -> str:
    # A secret has 256 random bits, so it needs neither a salt nor a slow hash.
    return hashlib.sha256(secret.encode()).hexdigest()


@prepared
def _holders(digest: str) -> models.QuerySet[Player]:
    return Player.objects.filter(tokens__digest=digest, is_active=True)


class Token(models.Model):
    """Only a token's hash is kept, so a copy of the database signs nobody in."""

    digest = models.CharField(max_length=64, unique=True, editable=False)
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=40, blank=True, help_text="What its holder calls it.")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Token {self.pk}"

    @classmethod
    def issue(cls, player: Player, label: str = "") -> str:
        """Make a token and return its secret, which cannot be read again."""
        secret = secrets.token_urlsafe(32)
        cls.objects.create(digest=_digest(secret), player=player, label=label)
        return secret

    @staticmethod
    def holder(secret: str) -> Player | None:
        """The active player to whom `secret` was issued."""
        return next(iter(_holders(_digest(secret))), None)

    @classmethod
    def holders(cls, secrets: list[str]) -> dict[str, Player]:
        """The same for many, in one query. A secret with no such player is left out."""
        by_digest = {_digest(secret): secret for secret in secrets}
        tokens = cls.objects.filter(digest__in=by_digest, player__is_active=True)
        return {by_digest[token.digest]: token.player for token in tokens.select_related("player")}

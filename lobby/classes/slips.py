"""Pupils' passwords, and the slips that show them.

A password is worked out from the site's secret key and a random key that only the teacher's form
holds. So the same form, sent twice, shows the same slips, though the site stores no password.
"""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.crypto import salted_hmac

from lobby.classes.models import Pupil

ADJECTIVES = """
    amber bold brave breezy bright brisk busy calm cheery clever cool cosmic crisp daring deep eager
    early fair fancy fast fine fresh frosty funny gentle glad golden good grand great green happy
    hardy honest jolly jumpy keen kind lucky magic merry mighty misty neat noble polite proud purple
    quick quiet rapid ready royal safe sharp shiny smart snowy speedy steady strong sunny swift wise
""".split()  # noqa: SIM905
ANIMALS = """
    ant badger bat bear bee bird bison camel cat cobra crab crane crow cub deer dingo dove dragon
    duck eagle elk falcon finch fish fox frog gecko goose hare hawk hen heron horse kitten koala
    lamb lark lion moose moth mouse newt otter owl panda parrot penguin pony puffin puma puppy
    rabbit raven robin salmon seal shark spider swan tiger trout turtle wolf zebra
""".split()  # noqa: SIM905
DIGITS = "23456789"
"""With no 0 or 1, which are easily taken for letters."""


class Slip(NamedTuple):
    real_name: str
    username: str
    password: str


@dataclass(frozen=True)
class SlipKey:
    secret: str = field(default_factory=lambda: secrets.token_hex(16), repr=False)

    def password(self, username: str) -> str:
        """Such as `bravepanda4827`: one of 16 million, with no capital or sign to find."""
        digest = self._digest("password", username)
        parts = (ADJECTIVES, ANIMALS, DIGITS, DIGITS, DIGITS, DIGITS)
        return "".join(part[byte % len(part)] for part, byte in zip(parts, digest, strict=False))

    def slip_digest(self, password_hash: str) -> str:
        """Stored with a pupil, to tell later that this key made the password that they have."""
        return self._digest("slip", password_hash).hex()

    def made(self, pupil: Pupil) -> bool:
        return pupil.slip_digest == self.slip_digest(pupil.player.password)

    def slips(self, pupils: Iterable[Pupil]) -> list[Slip]:
        """For those whose present password this key made."""
        named = ((pupil.real_name, pupil.player.username) for pupil in pupils if self.made(pupil))
        return [Slip(real_name, name, self.password(name)) for real_name, name in named]

    def _digest(self, purpose: str, value: str) -> bytes:
        salt = f"siegehall.classes.{purpose}"
        return salted_hmac(salt, f"{self.secret}:{value}", algorithm="sha256").digest()

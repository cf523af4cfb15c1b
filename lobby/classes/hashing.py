"""Hashes a class's passwords a few at a time, so that no request outlasts a proxy's timeout."""

import math
import threading
import time
from collections.abc import Collection
from contextlib import suppress

from django.contrib.auth.hashers import make_password
from django.core import signing

from lobby.classes.slips import SlipKey

_one_at_a_time = threading.Lock()
"""Each hash takes up to a second of a core, which matches need too."""


class OutOfTime(Exception):
    def __init__(self, done: int, total: int) -> None:
        super().__init__(f"{done} of {total} passwords are hashed")
        self.done, self.total = done, total


class PasswordHasher:
    """Works for `seconds`. Another that is given its `progress` goes on where it stopped."""

    def __init__(self, key: SlipKey, seconds: float = math.inf, progress: str = "") -> None:
        self.key = key
        self.newly_hashed = 0
        self._deadline = time.monotonic() + seconds
        self._signer = signing.Signer(salt=f"siegehall.classes.hashes.{key.secret}")
        self._hashes: dict[str, str] = {}
        with suppress(signing.BadSignature):  # The hashes are then made again.
            self._hashes = self._signer.unsign_object(progress)

    @property
    def progress(self) -> str:
        """The hashes so far, signed, for the teacher's form to bring back."""
        return self._signer.sign_object(self._hashes)

    def hashes(self, usernames: Collection[str]) -> dict[str, str]:
        """Call it outside any transaction. Raises `OutOfTime`, but only after at least one."""
        missing = [name for name in usernames if name not in self._hashes]
        for done, name in enumerate(missing, start=len(usernames) - len(missing)):
            if self.newly_hashed and time.monotonic() >= self._deadline:
                raise OutOfTime(done, len(usernames))
            with _one_at_a_time:
                self._hashes[name] = make_password(self.key.password(name))
            self.newly_hashed += 1
        return {name: self._hashes[name] for name in usernames}

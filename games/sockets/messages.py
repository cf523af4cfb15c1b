"""The socket's messages."""

from enum import IntEnum
from typing import Annotated, Any, Literal

import orjson
from django.conf import settings
from pydantic import Field, TypeAdapter

from games.engine import Json, Refused
from games.engine.common import StrictModel


class Close(IntEnum):
    ROLE_CHANGED = 4000
    CREDENTIALS = 4001
    FORBIDDEN = 4003
    NOT_FOUND = 4004
    BEHIND = 4008
    OVER_LIMIT = 4029
    UNAVAILABLE = 4503


class Act(StrictModel):
    type: Literal["act"]
    id: str = Field(min_length=1, max_length=64, pattern=r"^[^\x00]*$")
    action: dict[str, Any]
    seat: int | None = Field(None, ge=0, le=99)


class Sync(StrictModel):
    type: Literal["sync"]


class Ping(StrictModel):
    type: Literal["ping"]
    seq: int = -1
    lag: float | None = Field(None, ge=0)


class Signal(StrictModel):
    type: Literal["signal"]
    data: Any
    seat: int | None = Field(None, ge=0, le=99)


ClientMessage = Act | Sync | Ping | Signal
CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(
    Annotated[ClientMessage, Field(discriminator="type")]
)


def encode(message: Json) -> str:
    return orjson.dumps(message).decode()


def ok(action_id: str) -> str:
    return encode({"type": "ok", "id": action_id})


def refused(action_id: str | None, why: Refused) -> str:
    return encode({"type": "refused", "id": action_id, "code": why.code, "message": why.message})


def unconfirmed(action_id: str) -> str:
    why = Refused("unconfirmed", "The server could not confirm that. Send it again.")
    return refused(action_id, why)


def decode(text: str | None) -> Json:
    if text is None:
        raise Refused("bad_message", "Send JSON as text, not as binary.")
    try:
        message = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise Refused("bad_message", f"That is not JSON: {error}.") from None
    if not isinstance(message, dict):
        raise Refused("bad_message", "A message is a JSON object.")
    return message


def check_size(text: str, message: Json) -> None:
    if len(text.encode()) > settings.LIMITS.message_bytes:
        raise Refused(
            "too_large", f"A message may be {settings.LIMITS.message_bytes} bytes at most."
        )
    brackets = text.count("{") + text.count("[")
    if brackets > settings.LIMITS.message_depth and _deeper(message, settings.LIMITS.message_depth):
        raise Refused(
            "too_large", f"A message may nest {settings.LIMITS.message_depth} deep at most."
        )


def _deeper(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper(part, depth - 1) for part in parts)

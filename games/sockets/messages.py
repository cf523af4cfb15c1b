"""What a client may send on a match's socket, and how any socket's messages are read."""

from typing import Annotated, Any, Literal, TypeVar

import orjson
from pydantic import Field, TypeAdapter, ValidationError

from games.engine import Json, Refused, Text
from games.engine.common import StrictModel
from games.limits import Limits

T = TypeVar("T")


class ActMessage(StrictModel):
    type: Literal["act"]
    id: str = Field(min_length=1, max_length=64, pattern=r"^[^\x00]*$")
    action: dict[str, Any]
    seat: int | None = Field(None, ge=0, le=99)


class SyncMessage(StrictModel):
    type: Literal["sync"]


class PingMessage(StrictModel):
    type: Literal["ping"]
    seq: int | None = None
    lag: float | None = Field(None, ge=0)


class SignalMessage(StrictModel):
    type: Literal["signal"]
    data: Any
    seat: int | None = Field(None, ge=0, le=99)


MatchMessage = ActMessage | SyncMessage | PingMessage | SignalMessage
MATCH_MESSAGES: TypeAdapter[MatchMessage] = TypeAdapter(
    Annotated[MatchMessage, Field(discriminator="type")]
)


def encode(message: Json) -> str:
    return orjson.dumps(message).decode()


def decode(text: str | None) -> Json:
    """`text` is None for a binary message. Raises `Refused`."""
    if text is None:
        raise Refused("bad_message", Text("Send JSON as text, not as binary."))
    try:
        message = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise Refused("bad_message", Text("That is not JSON: %(why)s.", why=str(error))) from None
    if not isinstance(message, dict):
        raise Refused("bad_message", Text("A message is a JSON object."))
    return message


def validate(schema: TypeAdapter[T], message: Json) -> T:
    try:
        return schema.validate_python(message)
    except ValidationError as error:
        raise Refused.invalid("bad_message", error) from None


def check_size(text: str, message: Json, limits: Limits) -> None:
    most, depth = limits.message_bytes, limits.message_depth
    if len(text.encode()) > most:
        raise Refused("too_large", Text("A message may be %(most)s bytes at most.", most=most))
    if text.count("{") + text.count("[") > depth and _deeper(message, depth):
        raise Refused("too_large", Text("A message may nest %(most)s deep at most.", most=depth))


def _deeper(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper(part, depth - 1) for part in parts)

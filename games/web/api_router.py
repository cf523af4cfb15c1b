"""The router that every part of the API uses, and the types that its answers are built from."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

from ninja import Router
from pydantic import BaseModel, BeforeValidator, ConfigDict, WithJsonSchema

from games.translation import localize

Localized = Annotated[str, BeforeValidator(localize)]
"""A `Text`, sent in the caller's language."""
Timestamp = Annotated[str, WithJsonSchema({"type": "string", "format": "date-time"})]
Number = Annotated[int | float, WithJsonSchema({"type": "number"})]
"""Unlike `float`, it does not turn 5 into 5.0."""


class ResponseSchema(BaseModel):
    """The base of response schemas. A field with a default is sent only if the route gives it.

    Ninja's `Schema` is slower on long lists, because it runs Python code for every field.
    """

    model_config = ConfigDict(use_attribute_docstrings=True)


class Error(ResponseSchema):
    code: str
    message: str
    """A sentence that is fit to show to a person."""


class Empty(ResponseSchema):
    """An empty object."""


def file_answer(media_type: str) -> dict[str, Any]:
    """The options of a route that answers with a file."""
    content = {media_type: {"schema": {"type": "string", "format": "binary"}}}
    return {
        "response": None,
        "openapi_extra": {
            "responses": {200: {"content": content}, "default": {"description": "A refusal"}}
        },
    }


class ApiRouter(Router):
    """Documents each route's refusal, its summary, and that a bearer token is optional."""

    def __init__(self, tags: list[str], id_prefix: str | None = None) -> None:
        """Generated clients name their methods after operation ids, so those must never change.

        An id is the module's name and the function's, unless `id_prefix` replaces the first.
        """
        super().__init__(tags=tags)
        self._id_prefix = id_prefix

    def add_api_operation(
        self, path: str, methods: list[str], view_func: Callable[..., Any], **options: Any
    ) -> None:
        docstring = " ".join((inspect.getdoc(view_func) or "").split())
        if self._id_prefix:
            options["operation_id"] = f"{self._id_prefix}_{view_func.__name__}"
        options |= {
            "summary": options.get("summary") or docstring.split(". ")[0].removesuffix("."),
            "response": {200: options["response"], ("default",): Error},
            "exclude_unset": True,
            "openapi_extra": {
                "responses": {"default": {"description": "A refusal"}},
                "security": [{}],
                **(options.get("openapi_extra") or {}),
            },
        }
        super().add_api_operation(path, methods, view_func, **options)

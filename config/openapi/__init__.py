"""The OpenAPI document: a summary for each route, and the shapes of its answer and its errors."""

from typing import Any

from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from config.openapi.answers import ANSWERS
from config.openapi.match_shapes import Error, Shape
from games.engine import Json

REFERENCE = "#/components/schemas/{model}"
DESCRIPTION = (
    "Everything but play itself, which is on the socket at /ws/v1/matches/{match_id}. "
    "Reading needs no credentials, but wrong ones are refused."
)


class _Terse(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> Json:
        """A field with a default may be absent. It is not filled in."""
        return self.generate_inner(schema["schema"])


def _response(description: str, model: type) -> Json:
    schema = {"$ref": REFERENCE.format(model=model.__name__)}
    return {"description": description, "content": {"application/json": {"schema": schema}}}


class DocumentedAPI(NinjaAPI):
    """Answers are described here and checked by the tests, so serving one validates nothing."""

    def get_openapi_schema(self, **where: Any) -> OpenAPISchema:
        document = super().get_openapi_schema(**where)
        document["info"]["description"] = DESCRIPTION
        models: list[type[Shape]] = [Error, *ANSWERS.values()]
        _, shapes = models_json_schema(
            [(model, "validation") for model in models],
            ref_template=REFERENCE,
            schema_generator=_Terse,
        )
        document["components"]["schemas"] = shapes["$defs"] | document["components"]["schemas"]
        for path, methods in document["paths"].items():
            for method, operation in methods.items():
                text = " ".join(operation.get("description", "").split())
                operation["summary"] = text.split(". ")[0].removesuffix(".")
                operation["security"].append({})  # A bearer token is one way in, among others.
                operation["responses"]["default"] = _response("A refusal", Error)
                if model := ANSWERS.get(f"{method.upper()} {path.removeprefix('/api/v1/')}"):
                    operation["responses"][200] = _response("OK", model)
        return document

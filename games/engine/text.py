"""Text for people, written once in English and translated for each reader when it is sent.

The rules cannot know who will read a refusal, and do not import Django. So they mark a sentence as
`Text`, and `games.translation.localize` words it in the reader's language.
"""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any, Protocol, Self


class Translations(Protocol):
    """A language's catalogue: `django.utils.translation`, or a `gettext.GNUTranslations`."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


class Text(str):
    """An English string that keeps its template and values.

    Write `Text("The seats are 0 to %(last)s.", last=3)`, with a literal template so that
    `makemessages` finds it. A value is a number, a string, or another `Text`.
    """

    template: str
    values: dict[str, Any]

    def __new__(cls, template: str, /, **values: Any) -> Self:
        text = super().__new__(cls, template % values if values else template)
        text.template, text.values = template, values
        return text

    def translated(self, translations: Translations, fraction: Callable[[float], str] = str) -> str:
        """`fraction` writes a value that is a float, for a language with a decimal comma."""

        def worded(value: Any) -> Any:
            if isinstance(value, Text):
                return value.translated(translations, fraction)
            return fraction(value) if isinstance(value, float) else value

        template = self._translated_template(translations)
        values = {name: worded(value) for name, value in self.values.items()}
        return template % values if values else template

    def _translated_template(self, translations: Translations) -> str:
        return translations.gettext(self.template)


class PluralText(Text):
    """`PluralText("%(count)s move", "%(count)s moves", 3)`. The number is the value `count`."""

    forms: tuple[str, str]

    def __new__(cls, singular: str, plural: str, count: int, /, **values: Any) -> Self:
        text = super().__new__(cls, singular if count == 1 else plural, **values, count=count)
        text.forms = (singular, plural)
        return text

    def __getnewargs__(self) -> tuple[str, str, int]:  # type: ignore[override]
        """For pickle and copy, which then restore the attributes."""
        english = self.replace("%", "%%")
        return english, english, 1

    def _translated_template(self, translations: Translations) -> str:
        return translations.ngettext(*self.forms, self.values["count"])


class ContextText(Text):
    """`ContextText("building", "Square")`, for English that has more than one meaning."""

    context: str

    def __new__(cls, context: str, template: str, /, **values: Any) -> Self:
        text = super().__new__(cls, template, **values)
        text.context = context
        return text

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]
        """For pickle and copy, which then restore the attributes."""
        return self.context, str(self)

    def _translated_template(self, translations: Translations) -> str:
        return translations.pgettext(self.context, self.template)


def listed(parts: Iterable[str]) -> str:
    """One or more parts with commas between them. `join` would leave each `Text` in English."""
    return reduce(
        lambda left, right: Text("%(first)s, %(second)s", first=left, second=right), parts
    )


def text_to_json(value: Any) -> Any:
    """A `Text` in a form that another process can still translate. Other values pass unchanged."""
    if not isinstance(value, Text):
        return value
    values = {name: text_to_json(part) for name, part in value.values.items()}
    if isinstance(value, PluralText):
        return {"forms": list(value.forms), "values": values}
    if isinstance(value, ContextText):
        return {"context": value.context, "template": value.template, "values": values}
    return {"template": value.template, "values": values}


def text_from_json(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    values = {name: text_from_json(part) for name, part in data["values"].items()}
    if "forms" in data:
        singular, plural = data["forms"]
        return PluralText(singular, plural, values.pop("count"), **values)
    if "context" in data:
        return ContextText(data["context"], data["template"], **values)
    return Text(data["template"], **values)

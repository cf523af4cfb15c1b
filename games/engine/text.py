"""Text for people, written once in English and translated for each reader when it is sent.

The rules cannot know who will read a refusal, and do not import Django. So they mark a sentence as
`Text`, and `games.translation.localize` words it in the reader's language.
"""

from typing import Any, Protocol, Self


class Translations(Protocol):
    """A language's catalogue: `django.utils.translation`, or a `gettext.GNUTranslations`."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...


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

    def translated(self, translations: Translations) -> str:
        template = self._translated_template(translations)
        values = {
            name: value.translated(translations) if isinstance(value, Text) else value
            for name, value in self.values.items()
        }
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


def text_to_json(value: Any) -> Any:
    """A `Text` in a form that another process can still translate. Other values pass unchanged."""
    if not isinstance(value, Text):
        return value
    values = {name: text_to_json(part) for name, part in value.values.items()}
    if isinstance(value, PluralText):
        return {"forms": list(value.forms), "values": values}
    return {"template": value.template, "values": values}


def text_from_json(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    values = {name: text_from_json(part) for name, part in data["values"].items()}
    if "forms" in data:
        singular, plural = data["forms"]
        return PluralText(singular, plural, values.pop("count"), **values)
    return Text(data["template"], **values)

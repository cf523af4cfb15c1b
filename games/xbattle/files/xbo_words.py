"""The words of an `.xbo` file, as options with their arguments."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from games.engine import Refused, Text

_OPTION = re.compile(r"-+([a-z_]\w*)")
_NUMBER = re.compile(r"[-+]?(\d{1,9}(\.\d*)?|\.\d+)", re.ASCII)


class Option(NamedTuple):
    name: str
    arguments: list[str]
    side: str = ""
    """The colour in whose braces it stands."""
    opens_braces: bool = False

    def number(self) -> float:
        if len(self.arguments) != 1 or not _NUMBER.fullmatch(self.arguments[0]):
            found = " ".join(self.arguments)[:40] or Text("nothing")
            why = Text(
                "%(name)s: Expected one number, but found %(found)s.", name=self.name, found=found
            )
            raise Refused("bad_options", why)
        return float(self.arguments[0])


def options_in(data: bytes) -> Iterator[Option]:
    """What follows a closing brace is a display's name, and is dropped."""
    text = data.decode("utf-8-sig", errors="replace").lower()
    if "\0" in text:
        raise Refused("bad_file", Text("The file is not plain text. Save it as UTF-8."))
    option: Option | None = None
    side = ""
    for word in re.findall(r"[{}]|[^\s{}]+", re.sub(r"#[^\r\n]*", "", text)):
        named = _OPTION.fullmatch(word)
        if word == "{":
            if side or not option:
                raise Refused("bad_file", Text("A brace must follow a colour, as in -red { }."))
            yield option._replace(opens_braces=True)
            side, option = option.name, None
        elif named or word == "}":
            if option:
                yield option
            side = side if named else ""
            option = Option(named[1][:40], [], side) if named else None
        elif word.startswith("-") and not _NUMBER.fullmatch(word):
            why = Text("%(word)s is not an option. Write them like -bases 2.", word=word[:40])
            raise Refused("bad_file", why)
        elif option:
            option.arguments.append(word)
    if side:
        raise Refused("bad_file", Text("%(side)s: The brace is never closed.", side=side))
    if option:
        yield option

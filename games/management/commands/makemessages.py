"""Django's `makemessages`, extended to find `Text` and its kinds. `make messages` runs it."""

import re
from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.core.management.commands import makemessages

KEYWORDS = {
    "django": ["--keyword=Text", "--keyword=PluralText:1,2", "--keyword=ContextText:1c,2"],
    "djangojs": [],
}
"""For each domain, the calls that mark text besides Django's own."""
IGNORED = ["dist", "docs", "examples", "node_modules", "tests"]
CREATION_DATE = re.compile(r'^"POT-Creation-Date: .*\n', re.MULTILINE)


class Command(makemessages.Command):
    help = (
        "Gather the marked text of Python, templates and JavaScript into the .po files in locale/. "
        "Without --domain, it does both domains."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        # Line numbers change with each edit, and wrapping with the version of gettext.
        parser.set_defaults(domain=None, add_location="file", no_wrap=True)

    def handle(self, *args: Any, **options: Any) -> None:
        for domain in [options["domain"]] if options["domain"] else KEYWORDS:
            self.xgettext_options = [*Command.xgettext_options, *KEYWORDS.get(domain, [])]
            ignored = [*options["ignore_patterns"], *IGNORED]
            super().handle(*args, **{**options, "domain": domain, "ignore_patterns": ignored})

    def write_po_file(self, potfile: str, locale: str) -> None:
        """Without the date, so that a catalogue changes only when its messages do."""
        super().write_po_file(potfile, locale)
        folder = Path(potfile).parent / locale / "LC_MESSAGES"
        catalog = folder / Path(potfile).with_suffix(".po").name
        catalog.write_text(CREATION_DATE.sub("", catalog.read_text("utf-8")), "utf-8")

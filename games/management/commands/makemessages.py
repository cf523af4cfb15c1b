"""Django's `makemessages`, extended to find `Text` and `PluralText`. `make messages` runs it."""

from typing import Any

from django.core.management import CommandParser
from django.core.management.commands import makemessages

KEYWORDS = {
    "django": ["--keyword=Text", "--keyword=PluralText:1,2"],
    "djangojs": [],
}
"""For each domain, the calls that mark text besides Django's own."""
IGNORED = ["dist", "docs", "examples", "node_modules", "tests"]


class Command(makemessages.Command):
    help = (
        "Gather the marked text of Python, templates and JavaScript into the .po files in locale/. "
        "Without --domain, it does both domains."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        # With line numbers, every edit of the source would change the catalogues.
        parser.set_defaults(domain=None, add_location="file")

    def handle(self, *args: Any, **options: Any) -> None:
        for domain in [options["domain"]] if options["domain"] else KEYWORDS:
            self.xgettext_options = [*Command.xgettext_options, *KEYWORDS.get(domain, [])]
            ignored = [*options["ignore_patterns"], *IGNORED]
            super().handle(*args, **{**options, "domain": domain, "ignore_patterns": ignored})

"""`siegehall site [KEY=VALUE]...`."""

from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files import File
from django.core.management import BaseCommand, CommandError
from django.utils.datastructures import MultiValueDict

from games.cluster.startup import migrate
from lobby.club.forms import SiteForm
from lobby.club.models import Access, Organisers, SiteSettings
from lobby.club.site import change_site
from lobby.models import Player

FIELDS = {
    "name": "name",
    "logo": "new_logo",
    "accent": "accent",
    "welcome": "welcome",
    "notice": "notice",
    "games": "games",
    "access": "access",
    "organisers": "organisers",
    "chosen_organisers": "organiser_names",
    "chat": "chat",
}
"""Each key, and its field in `SiteForm`."""
SWITCH = {"on": True, "off": False, "true": True, "false": False}
CHOICES = {"access": Access.values, "organisers": Organisers.values, "chat": list(SWITCH)}


class Command(BaseCommand):
    help = "Show the site's settings, or change some. Running servers obey within seconds."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "changes",
            nargs="*",
            metavar="KEY=VALUE",
            help="name=TEXT, logo=FILE, accent=#1e6091, welcome=TEXT, notice=TEXT, "
            "games=NAME,NAME, access=open|invite|members, organisers=accounts|chosen, "
            "chosen_organisers=NAME,NAME, chat=on|off. An empty value restores the default",
        )

    def handle(self, *args: Any, changes: list[str], **options: Any) -> None:
        given = dict(map(_split, changes))
        migrate()
        if given:
            site = change_site(**_checked(given))
            if site.access != Access.OPEN and not Player.objects.filter(is_guest=False).exists():
                self.stderr.write("Nobody has an account yet. Run `siegehall create_admin`.")
        for key, value in _as_text(_stored()).items():
            self.stdout.write(f"{key}={value}".replace("\n", "\n  "))


def _stored() -> SiteSettings:
    return SiteSettings.objects.first() or SiteSettings()


def _split(change: str) -> tuple[str, str]:
    key, equals, value = change.partition("=")
    if key not in FIELDS:
        raise CommandError(f"There is no setting {key!r}. They are: {', '.join(FIELDS)}.")
    if not equals:
        raise CommandError(f"Write {key}=VALUE.")
    if value and key in CHOICES and value not in CHOICES[key]:
        raise CommandError(f"{key} is one of {', '.join(CHOICES[key])}, not {value!r}.")
    if not value and key == "access":  # A script's unset variable must not open the site.
        raise CommandError(f"access is one of {', '.join(Access.values)}.")
    return key, value


def _as_text(row: SiteSettings) -> dict[str, str]:
    chosen = row.chosen_organisers.order_by("username")
    return {
        "name": row.name,
        "logo": f"(a picture of {len(row.logo)} bytes)" if row.logo else "",
        "accent": row.accent,
        "welcome": row.welcome,
        "notice": row.notice,
        "games": ",".join(row.games or settings.GAMES),
        "access": row.access,
        "organisers": row.organisers,
        "chosen_organisers": ",".join(each.username for each in chosen),
        "chat": "on" if row.chat else "off",
    }


def _checked(given: dict[str, str]) -> dict[str, Any]:
    """The values to store. Raises `CommandError` for any bad one, so that none is stored."""
    text = _as_text(SiteSettings(id=0)) | {key: value for key, value in given.items() if value}
    data: dict[str, Any] = {FIELDS[key]: value for key, value in text.items()}
    data["games"] = [name.strip().lower() for name in text["games"].split(",")]
    data["chat"], data["remove_logo"] = SWITCH[text["chat"]], "logo" in given
    with ExitStack() as opened:
        files: MultiValueDict[str, Any] = MultiValueDict()
        try:
            if text["logo"]:
                files["new_logo"] = File(
                    opened.enter_context(Path(text["logo"]).expanduser().open("rb"))
                )
        except OSError as error:
            raise CommandError(f"logo: {error}") from None
        form = SiteForm(data, files, instance=_stored())
        if not form.is_valid():
            keys = {field: key for key, field in FIELDS.items()}
            problems = (f"{keys[field]}: {why[0]}" for field, why in form.errors.items())
            raise CommandError(" ".join(problems))
    return form.stored_values([FIELDS[key] for key in given])

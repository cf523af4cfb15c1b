"""`siegehall invite`."""

from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import transaction

from games.cluster.startup import migrate
from lobby.club.invitations import USUAL_DAYS, USUAL_USES, InvitationForm
from lobby.club.models import Invitation

USUAL_ADDRESS = "http://localhost:8000"
FLAGS = {"days": "--days", "most_uses": "--uses", "note": "--note"}


class Command(BaseCommand):
    help = "Make a link with which people may join the site, or list or revoke such links."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, default=USUAL_DAYS, help="0 never expires")
        parser.add_argument("--uses", type=int, default=USUAL_USES, help="0 is any number")
        parser.add_argument("--note", default="", help="whom it is for")
        parser.add_argument("--qr", metavar="FILE", help="save its QR code as .png, .svg or .pdf")
        parser.add_argument("--url", help="the site's address, if SIEGEHALL_URL is not set")
        instead = parser.add_mutually_exclusive_group()
        instead.add_argument("--list", action="store_true", help="list the links")
        instead.add_argument("--revoke", metavar="LINK", help="revoke a link, or its last part")

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        address = (options["url"] or settings.SITE_URL or USUAL_ADDRESS).rstrip("/")
        if options["list"]:
            self._list(address)
        elif options["revoke"] is not None:
            self._revoke(options["revoke"])
        else:
            self._make(address, options)

    @transaction.atomic
    def _make(self, address: str, options: dict[str, Any]) -> None:
        days, uses = options["days"] or None, options["uses"] or None
        form = InvitationForm({"note": options["note"], "days": days, "most_uses": uses})
        if not form.is_valid():
            raise CommandError(" ".join(f"{FLAGS[f]}: {why[0]}" for f, why in form.errors.items()))
        link = address + form.save().get_absolute_url()
        code = segno.make_qr(link, error="m")
        try:
            if options["qr"]:
                code.save(options["qr"], scale=8, light="#fff")
        except (OSError, ValueError) as error:
            raise CommandError(f"--qr: {error}") from None
        self.stdout.write(link)
        if self.stdout.isatty():
            code.terminal(compact=True)
        if address == USUAL_ADDRESS:
            self.stderr.write("That works only on this machine. Set SIEGEHALL_URL, or give --url.")

    def _list(self, address: str) -> None:
        for each in Invitation.objects.select_related("made_by").order_by("id"):
            used = f"used {each.uses} of {each.most_uses or 'any number'}"
            until = (
                f"until {each.expires_at:%Y-%m-%d %H:%M} UTC" if each.expires_at else "no expiry"
            )
            link = address + each.get_absolute_url()
            self.stdout.write("  ".join((link, each.state, used, until, each.note)).rstrip())

    def _revoke(self, link: str) -> None:
        if not Invitation.objects.filter(code=link.rpartition("/")[2]).update(revoked=True):
            raise CommandError("There is no such invitation. --list shows them all.")
        self.stdout.write("The link is revoked.")

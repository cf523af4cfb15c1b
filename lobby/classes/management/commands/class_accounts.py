"""`siegehall class_accounts CLASS FILE`."""

import csv
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.contrib.auth.models import Permission
from django.core.management import BaseCommand, CommandError

from games.engine import Refused
from lobby.classes import class_list, enrolment
from lobby.classes.hashing import PasswordHasher
from lobby.classes.models import LONGEST_CLASS_NAME, TEACH
from lobby.classes.slips import SlipKey
from lobby.models import Player
from lobby.spreadsheet import as_text


class Command(BaseCommand):
    help = "Make an account for each name in a list, and print names and passwords as CSV."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("class_name", metavar="CLASS", help="such as 4B; it may exist already")
        parser.add_argument("file", type=Path, help="one name on each line, or a CSV file")
        parser.add_argument(
            "--teacher", metavar="NAME", help="the account that owns the class, and so may teach"
        )
        parser.add_argument(
            "--last-name-first", action="store_true", help="for a list with no header row"
        )
        parser.add_argument(
            "--dry-run", action="store_true", help="print the usernames, and make nothing"
        )

    def handle(self, *args: Any, class_name: str, file: Path, **options: Any) -> None:
        if not 0 < len(class_name := class_name.strip()) <= LONGEST_CLASS_NAME:
            raise CommandError(f"A class's name has 1 to {LONGEST_CLASS_NAME} characters.")
        teacher = _account(options["teacher"]) if options["teacher"] else None
        try:
            with file.open("rb") as opened:
                text = class_list.decode(opened.read(class_list.MOST_BYTES + 1))
            names = class_list.read_names(text, options["last_name_first"])
            if options["dry_run"]:
                planned = enrolment.plan(enrolment.find_class(teacher, class_name), names)
                self._print([("name", "username"), *planned])
                return
            key = SlipKey()
            school_class = enrolment.enrol(teacher, class_name, names, PasswordHasher(key))
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}") from None
        except class_list.ListError as error:
            raise CommandError(error) from None
        except Refused as why:
            raise CommandError(why.message) from None
        if teacher and not teacher.has_perm(TEACH):
            teacher.user_permissions.add(Permission.objects.get(codename="teach"))
        slips = key.slips(enrolment.pupils_of(school_class))
        self._print([("name", "username", "password"), *slips])
        if known := len(names) - len(slips):
            self.stderr.write(f"Already in the class: {known}")

    def _print(self, rows: list[tuple[str, ...]]) -> None:
        csv.writer(self.stdout, lineterminator="\n").writerows(map(as_text, row) for row in rows)


def _account(name: str) -> Player:
    if account := Player.objects.named(name).first():
        return account
    raise CommandError(f"No account is named {name}.")

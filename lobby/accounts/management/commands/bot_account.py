"""`siegehall bot_account NAME`."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import transaction

from games.engine import Refused
from lobby.models import Player, Token
from lobby.names import check_username


class Command(BaseCommand):
    help = "Makes a bot account, if there is none of this name, and prints a new token for it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    @transaction.atomic
    def handle(self, *args: Any, **options: Any) -> None:
        name = options["name"]
        try:
            check_username(name)
        except Refused as why:
            raise CommandError(why.message) from None
        bot = Player.objects.named(name).first() or Player.objects.create_user(name, is_bot=True)
        if not bot.is_bot:
            raise CommandError(f"{bot} is a person's account.")
        self.stdout.write(Token.issue(bot, "From the command line"))

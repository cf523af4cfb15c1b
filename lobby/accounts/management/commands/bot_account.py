"""`siegehall bot_account NAME`."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import transaction

from games.engine import Refused
from lobby.accounts.name_conflicts import clear_name_for
from lobby.models import Player, Token


class Command(BaseCommand):
    help = "Makes a bot account, if there is none of this name, and prints a new token for it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    @transaction.atomic
    def handle(self, *args: Any, **options: Any) -> None:
        name = options["name"]
        bot = Player.objects.named(name).first() or _create_bot(name)
        if not bot.is_bot:
            raise CommandError(f"{bot} is a person's account.")
        self.stdout.write(Token.issue(bot, "From the command line"))


def _create_bot(name: str) -> Player:
    try:
        Player.objects.check_account_name(name)
    except Refused as why:
        raise CommandError(why.message) from None
    bot = Player.objects.create_user(name, is_bot=True)
    clear_name_for(bot)
    return bot

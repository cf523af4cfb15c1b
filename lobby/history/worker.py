"""Starts the process that reads a record. It imports no model, since Django is not yet set up."""

import django

from games.hosting.bot_pool import prepare_worker


def prepare() -> None:
    prepare_worker()
    django.setup()

"""Filters that every template has."""

from django import template

from games.translation import localize
from games.web import game_files

register = template.Library()
register.filter("translated", localize)  # Django has its own filter called `localize`.
register.filter(game_files.cover)
register.filter(game_files.board_folder)
register.filter(game_files.help_templates)
register.filter(game_files.board_styles)

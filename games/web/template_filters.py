"""Filters that every template has."""

from django import template

from games.translation import localize

register = template.Library()
register.filter("translated", localize)  # Django has its own filter called `localize`.

"""Dates and times for people, in the active language and time zone. Every template has these."""

from datetime import date

from django import template
from django.template import defaultfilters
from django.utils.translation import pgettext

register = template.Library()


@register.filter(expects_localtime=True)
def day(when: date | None) -> str:
    # Translators: "31 Dec 2030". The letters are those of Django's template filter `date`.
    return defaultfilters.date(when, pgettext("date format", "j M Y"))


@register.filter(expects_localtime=True)
def weekday(when: date | None) -> str:
    # Translators: "Tue 31 Dec".
    return defaultfilters.date(when, pgettext("date format", "D j M"))


@register.filter(expects_localtime=True)
def month(when: date | None) -> str:
    # Translators: "December 2030".
    return defaultfilters.date(when, pgettext("date format", "F Y"))


@register.filter(expects_localtime=True)
def short_month(when: date | None) -> str:
    # Translators: "Dec 2030".
    return defaultfilters.date(when, pgettext("date format", "M Y"))


@register.filter(expects_localtime=True)
def moment(when: date | None) -> str:
    # Translators: "31 Dec 2030, 19:30 CET".
    return defaultfilters.date(when, pgettext("date format", "j M Y, H:i T"))


@register.filter(expects_localtime=True)
def second(when: date | None) -> str:
    # Translators: "31 Dec 19:30:05".
    return defaultfilters.date(when, pgettext("date format", "j M H:i:s"))

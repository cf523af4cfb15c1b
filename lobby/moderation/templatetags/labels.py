"""The admin's wording of names and results, as template filters."""

from django import template

from lobby.moderation import labels

register = template.Library()
for label in (
    labels.marked_name,
    labels.match_result,
    labels.match_ending,
    labels.match_rules,
    labels.spectators_view,
    labels.seat_result,
):
    register.filter(label.__name__, label)

"""Puts people on the sides that a test needs, since the site chooses them in a rated match."""

from django.db.models import F

from games.models import Seat


def seat_in_order(match_id, players):
    seats = Seat.objects.filter(match=match_id)
    others = list(seats.exclude(player__in=players))
    ordered = [*(seats.get(player=player) for player in players), *others]
    seats.update(number=F("number") + len(ordered))
    for number, seat in enumerate(ordered):
        seats.filter(pk=seat.pk).update(number=number)

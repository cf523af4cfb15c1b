"""Barrage and Duel get standings of their own, which start from each player's Stratego rating.

The Stratego standing keeps its rating and every change. It hands over only wins, draws and losses.
"""

from collections import Counter
from typing import Any

from django.db import migrations
from django.db.models import Count

ARMIES = ("barrage", "duel")
COLUMNS = {"win": "wins", "draw": "draws", "loss": "losses"}


def _counts(rows: Any, *columns: str) -> Counter[tuple[Any, ...]]:
    groups = rows.order_by().values_list(*columns).annotate(Count("id"))
    return Counter({tuple(key): count for *key, count in groups})


def carry_over(apps: Any, _editor: Any) -> None:
    standings = apps.get_model("ratings", "Standing").objects
    changes = apps.get_model("ratings", "RatingChange").objects.filter(standing__game="stratego")
    seats = apps.get_model("games", "Seat").objects.filter(
        match__game="stratego", match__settled=True
    )
    counted = seats.exclude(result="draw", match__reason="abandoned")
    changes.update(shared=True)
    mains = list(standings.filter(game="stratego"))
    for army in ARMIES:
        results = _counts(counted.filter(match__options__army=army), "player", "result")
        rated = _counts(changes.filter(match__options__army=army), "standing")
        new = []
        for main in mains:
            variant = standings.model(
                player_id=main.player_id, game="stratego", variant=army, mu=main.mu
            )
            if count := rated[main.id,]:  # Otherwise the rating is as unsure as a newcomer's.
                variant.rated, variant.sigma = count, main.sigma
            for result, column in COLUMNS.items():
                moved = min(results[main.player_id, result], getattr(main, column))
                setattr(variant, column, moved)
                setattr(main, column, getattr(main, column) - moved)
            if main.rated or variant.wins or variant.draws or variant.losses:
                new.append(variant)
        standings.bulk_create(new, batch_size=500)
    standings.bulk_update(mains, list(COLUMNS.values()), batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("ratings", "0002_variants"), ("games", "0006_ready")]

    operations = [migrations.RunPython(carry_over)]

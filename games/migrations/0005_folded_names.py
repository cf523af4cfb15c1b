from typing import Any

from django.conf import settings
from django.db import migrations, models

import games.models.search


def fold_names(apps: Any, schema_editor: Any) -> None:
    seats = apps.get_model("games", "Seat").objects.using(schema_editor.connection.alias)
    rows = [(games.models.search.fold(name), pk) for pk, name in seats.values_list("pk", "name")]
    with schema_editor.connection.cursor() as cursor:  # bulk_update is far slower.
        cursor.executemany("UPDATE games_seat SET folded_name = %s WHERE id = %s", rows)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_how_seats_ended"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="seat",
            name="seat_by_name",
        ),
        migrations.AddField(
            model_name="seat",
            name="folded_name",
            field=games.models.search.FoldedField(default="", editable=False, serialize=False),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["-created_at", "folded_name"], name="seat_by_age_with_name"),
        ),
        migrations.RunPython(fold_names, migrations.RunPython.noop),
    ]

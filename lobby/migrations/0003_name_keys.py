from typing import Any

from django.db import migrations, models

import games.models.search
from lobby.lookalikes import letter_key, shape_key


def fill_name_columns(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("lobby", "Player").objects.using(schema_editor.connection.alias)
    rows = []
    for pk, is_guest, name, username in players.values_list("pk", "is_guest", "name", "username"):
        shown = (is_guest and name) or username
        rows.append((games.models.search.fold(shown), shape_key(shown), letter_key(shown), pk))
    with schema_editor.connection.cursor() as cursor:  # bulk_update is far slower.
        cursor.executemany(
            "UPDATE lobby_player SET folded_name = %s, shape_key = %s, letter_key = %s WHERE id = %s",
            rows,
        )


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("lobby", "0002_accounts"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="folded_name",
            field=games.models.search.FoldedField(default="", editable=False, serialize=False),
        ),
        migrations.AddField(
            model_name="player",
            name="letter_key",
            field=models.TextField(default="", editable=False, serialize=False),
        ),
        migrations.AddField(
            model_name="player",
            name="lost_name",
            field=models.CharField(
                blank=True,
                help_text="A name that the site took from this guest, until they have been told.",
                max_length=30,
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="shape_key",
            field=models.TextField(default="", editable=False, serialize=False),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(fields=["shape_key"], name="player_by_shape_key"),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(fields=["letter_key"], name="player_by_letter_key"),
        ),
        migrations.RunPython(fill_name_columns, migrations.RunPython.noop),
    ]

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import lobby.maps.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [migrations.swappable_dependency(settings.AUTH_USER_MODEL)]

    operations = [
        migrations.CreateModel(
            name="SavedMap",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=lobby.maps.models.new_map_id,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game", models.CharField(max_length=32)),
                ("name", models.CharField(max_length=40)),
                ("map", models.JSONField()),
                ("saved_at", models.DateTimeField(auto_now=True)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="maps",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={"ordering": ["-saved_at"]},
        ),
    ]

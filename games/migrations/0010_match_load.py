import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0009_admin_labels")]

    operations = [
        migrations.CreateModel(
            name="MatchLoad",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.match",
                    ),
                ),
                ("load", models.PositiveIntegerField(help_text="In ordinary matches.")),
                (
                    "address_hash",
                    models.CharField(blank=True, help_text="Of whoever started it.", max_length=32),
                ),
            ],
        ),
    ]

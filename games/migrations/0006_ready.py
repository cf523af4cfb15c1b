from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_folded_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="ready",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Play waits for each person to press Ready.",
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="tournament",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="The id of the tournament that paired it.",
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="by_program",
            field=models.BooleanField(
                db_default=False, default=False, help_text="A bot account holds it."
            ),
        ),
    ]

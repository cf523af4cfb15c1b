from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_seats_by_name"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="flag_at",
            field=models.DateTimeField(
                blank=True, help_text="When a live clock runs out.", null=True
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="left",
            field=models.BooleanField(default=False, help_text="It resigned or forfeited."),
        ),
        migrations.AddField(
            model_name="seat",
            name="never_moved",
            field=models.BooleanField(default=False, help_text="The match ended before it moved."),
        ),
        migrations.AddField(
            model_name="seat",
            name="no_show",
            field=models.BooleanField(
                default=False,
                help_text="It aborted the match or never came, and kept a person waiting.",
            ),
        ),
    ]

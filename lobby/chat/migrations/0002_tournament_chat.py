import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("chat", "0001_initial"), ("tournaments", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="message",
            name="tournament",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="messages",
                to="tournaments.tournament",
            ),
        ),
        migrations.AlterField(
            model_name="message",
            name="match",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="messages",
                to="games.match",
            ),
        ),
        migrations.AlterField(
            model_name="message",
            name="room",
            field=models.CharField(
                choices=[
                    ("players", "Players"),
                    ("spectators", "Spectators"),
                    ("tournament", "Tournament"),
                ],
                max_length=10,
            ),
        ),
    ]

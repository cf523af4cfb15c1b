from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_ready"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="start",
            field=models.JSONField(
                blank=True,
                editable=False,
                help_text="In a fork, where its players take over.",
                null=True,
            ),
        ),
    ]

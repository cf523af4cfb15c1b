from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("ratings", "0001_initial")]

    operations = [
        migrations.RemoveConstraint(model_name="standing", name="one_standing"),
        migrations.RemoveIndex(model_name="standing", name="ladder"),
        migrations.AddField(
            model_name="standing",
            name="variant",
            field=models.CharField(
                blank=True, default="", help_text="Empty for the game's main rating.", max_length=32
            ),
        ),
        migrations.AddField(
            model_name="ratingchange",
            name="shared",
            field=models.BooleanField(
                default=False,
                help_text="From before variants were rated apart, so part of each rating.",
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                condition=models.Q(("rated__gt", 0)),
                fields=["game", "variant", "-mu"],
                name="ladder",
            ),
        ),
        migrations.AddConstraint(
            model_name="standing",
            constraint=models.UniqueConstraint(
                fields=("player", "game", "variant"), name="one_standing"
            ),
        ),
    ]

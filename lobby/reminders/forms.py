"""The choice of reminders."""

from django import forms
from django.utils.translation import gettext_lazy


class SubscriptionForm(forms.Form):
    turn = forms.BooleanField(
        label=gettext_lazy("When it is my turn"),
        required=False,
        help_text=gettext_lazy("Once for each turn."),
    )
    deadline = forms.BooleanField(
        label=gettext_lazy("When my time is running out"),
        required=False,
        help_text=gettext_lazy("With a quarter of the time left, or one day if that is less."),
    )

"""Making, using and revoking the links with which people join."""

from datetime import timedelta
from typing import Any

from django import forms
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine import Refused, Text
from lobby.club.models import Invitation
from lobby.club.signals import member_removed
from lobby.models import Player

USUAL_DAYS, MOST_DAYS = 7, 3650
USUAL_USES, MOST_USES = 1, 100_000


class InvitationForm(forms.ModelForm):  # type: ignore[type-arg]
    days = forms.IntegerField(
        label=_("Days that it lasts"),
        help_text=_("Leave it empty for a link that never expires."),
        required=False,
        initial=USUAL_DAYS,
        min_value=1,
        max_value=MOST_DAYS,
    )
    most_uses = forms.IntegerField(
        label=_("People who may use it"),
        help_text=_("Leave it empty for any number."),
        required=False,
        initial=USUAL_USES,
        min_value=1,
        max_value=MOST_USES,
    )

    class Meta:
        model = Invitation
        fields = ("note", "days", "most_uses")
        help_texts = {"note": _("Whom it is for. Only admins see this.")}

    def save(self, commit: bool = True) -> Any:
        if days := self.cleaned_data["days"]:
            self.instance.expires_at = timezone.now() + timedelta(days=days)
        return super().save(commit)


def check_usable(code: str) -> None:
    """Raises `Refused`, with the reason, unless someone could register with this code now."""
    if not Invitation.objects.usable().filter(code=code).exists():
        raise _refusal(code)


def spend(code: str, member: Player) -> None:
    """Call it in the transaction that makes the account. Of two who race for a last use, one wins.

    Raises `Refused`.
    """
    if not Invitation.objects.filter(code=code).count_use():
        raise _refusal(code)
    Invitation.objects.get(code=code).joined.add(member)


def _refusal(code: str) -> Refused:
    invitation = Invitation.objects.filter(code=code).first()
    if invitation is None:
        return Refused(
            "not_found", Text("There is no such invitation. Did all of the link arrive?")
        )
    why = {
        Invitation.State.USED_UP: Text("This invitation has been used. Ask for a new one."),
        Invitation.State.EXPIRED: Text("This invitation has expired. Ask for a new one."),
    }.get(invitation.state, Text("This invitation has been withdrawn."))
    return Refused("forbidden", why)


@receiver(member_removed)
def _revoke_their_invitations(player_id: int, **_: Any) -> None:
    """So that lifting a ban does not bring the links back."""
    Invitation.objects.filter(made_by=player_id).update(revoked=True)

"""Registering with an invitation."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext

from lobby.accounts.views import Register
from lobby.club import invitations
from lobby.club.site import is_member
from lobby.models import Player


class Join(Register):
    """Opening the link spends nothing, so a chat's preview or a mail scanner cannot use it up."""

    extra_context = {"invited": True}

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if is_member(request.user):
            messages.info(request, gettext("You are a member already."))
            return redirect("lobby")
        return super().dispatch(request, *args, **kwargs)

    def check_may_register(self) -> None:
        invitations.check_usable(self.kwargs["code"])

    def admit(self, player: Player) -> None:
        invitations.spend(self.kwargs["code"], player)

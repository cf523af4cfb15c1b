"""The read-only lists: faults, chat, blocks, and the log of what admins did."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_lazy

from games.models import Fault
from lobby.chat.models import Block, Message
from lobby.moderation import admin_log
from lobby.moderation.admin.base import ActionOnlyAdmin, Rows, link
from lobby.moderation.review import playing_in


class MatchRowsAdmin(ActionOnlyAdmin):
    """Rows that can reveal a match's secrets. Its players cannot see them until it ends."""

    ordering = ("-id",)

    def get_queryset(self, request: HttpRequest) -> Rows:
        return super().get_queryset(request).exclude(match__in=playing_in(request.user.pk))

    @admin.display(description=gettext_lazy("match"))
    def at(self, row: Any) -> str | None:
        return link(row.match)


@admin.register(Fault)
class FaultAdmin(MatchRowsAdmin):
    list_display = ("summary", "at", "raised_at")
    list_select_related = ("match",)
    fields = ("summary", "match", "raised_at", "trace")

    @admin.display(description=gettext_lazy("traceback"))
    def trace(self, fault: Fault) -> str:
        return format_html("<pre>{}</pre>", fault.traceback)


@admin.register(Message)
class MessageAdmin(MatchRowsAdmin):
    list_display = ("text", "by", "room", "at", "sent_at")
    fields = list_display
    list_select_related = ("author", "match", "tournament", "party")
    search_fields = ("text__any_case_contains", "author__folded_name")

    @admin.display(description=gettext_lazy("match, tournament or room"))
    def at(self, row: Message) -> str | None:
        if event := row.tournament or row.party:
            return format_html('<a href="{}">{}</a>', event.get_absolute_url(), event)
        return link(row.match)

    @admin.display(description=gettext_lazy("author"))
    def by(self, message: Message) -> str | None:
        return link(message.author)


@admin.register(Block)
class BlockAdmin(ActionOnlyAdmin):
    list_display = ("created_at", "by", "of")
    fields = ("by", "of", "created_at")
    list_select_related = ("player", "blocked")
    search_fields = ("blocked__folded_name",)
    ordering = ("-id",)

    @admin.display(description=gettext_lazy("player"))
    def by(self, block: Block) -> str | None:
        return link(block.player)

    @admin.display(description=gettext_lazy("blocked"))
    def of(self, block: Block) -> str | None:
        return link(block.blocked)


@admin.register(LogEntry)
class LogAdmin(ActionOnlyAdmin):
    list_display = ("action_time", "user", "subject", "change")
    fields = list_display
    list_select_related = ("user", "content_type")
    search_fields = (
        "object_repr__any_case_contains",
        "change_message__any_case_contains",
        "user__folded_name",
    )
    ordering = ("-id",)

    @admin.display(description=gettext_lazy("on what"))
    def subject(self, entry: LogEntry) -> str:
        kind = capfirst(entry.content_type.name) if entry.content_type else gettext("Row")
        return f"{kind}: {entry.object_repr}"

    @admin.display(description=gettext_lazy("what was done"))
    def change(self, entry: LogEntry) -> str:
        return admin_log.worded(entry)

"""Matches in Django's admin. Nothing here shows the seed or the log of an unfinished match."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.models import Fault, Match, Move, Seat


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class SeatInline(ReadOnly, admin.TabularInline):  # type: ignore[type-arg]
    model = Seat
    fields = ("number", "name", "player", "bot", "result")


class MoveInline(ReadOnly, admin.TabularInline):  # type: ignore[type-arg]
    model = Move
    fields = ("number", "seat", "action", "played_at")


@admin.register(Match)
class MatchAdmin(ReadOnly, admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("id", "game", "players", "status", "reason", "moves", "created_at")
    list_filter = ("game", "status")
    search_fields = ("=id", "seats__name")
    ordering = ("-created_at",)
    fields = ("game", "preset", "options", "clock", "status", "winners", "reason", "created_at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return super().get_queryset(request).prefetch_related("seats")

    def get_inlines(self, request: HttpRequest, obj: Match | None) -> Any:
        return [SeatInline, MoveInline] if obj and obj.over else [SeatInline]

    def players(self, match: Match) -> str:
        return ", ".join(str(seat) for seat in match.seats.all())


@admin.register(Fault)
class FaultAdmin(ReadOnly, admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("raised_at", "match", "summary")
    list_select_related = ("match",)

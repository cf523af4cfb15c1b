"""What the admin's lists and actions share."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import CharField, Model, QuerySet, TextField
from django.db.models.lookups import Regex
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_lazy

from games.translation import localize
from lobby.moderation import admin_log
from lobby.moderation.labels import marked_name

MOST_AT_ONCE = 200
PAGES_AHEAD = 10

Rows = QuerySet[Any]


class AtLeast(int):
    def __str__(self) -> str:
        return f"{int(self)}+"


class BoundedPaginator(Paginator):  # type: ignore[type-arg]
    """Counts only a few pages past the one on show, so that a list's length costs nothing."""

    count_limit = 0

    @cached_property
    def count(self) -> int:
        rows: Rows = self.object_list  # type: ignore[assignment]
        count = rows.order_by().values("pk")[: self.count_limit].count()
        return AtLeast(count) if count == self.count_limit else count


class AnyCaseContains(Regex):
    """`icontains` for free text in any script. SQLite's own knows the case of ASCII alone."""

    def get_prep_lookup(self) -> str:
        return "".join(
            f"(?:{'|'.join(map(re.escape, {each, each.lower(), each.upper()}))})"
            for each in self.rhs
        )


CharField.register_lookup(AnyCaseContains, "any_case_contains")
TextField.register_lookup(AnyCaseContains, "any_case_contains")


class ReasonForm(forms.Form):
    why = forms.CharField(label=gettext_lazy("Reason, for the log"), max_length=200, required=False)


class ActionOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Rows that change only through logged actions."""

    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    sortable_by = ()
    view_on_site = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_act_permission(self, request: HttpRequest) -> bool:
        """Django's permission to change a row is the permission to act on it."""
        return super().has_change_permission(request)

    def get_paginator(self, request: HttpRequest, *args: Any, **kwargs: Any) -> BoundedPaginator:
        paginator = BoundedPaginator(*args, **kwargs)
        paginator.count_limit = self.count_limit(request)
        return paginator

    def count_limit(self, request: HttpRequest) -> int:
        """How many rows the list counts."""
        page = request.GET.get("p", "")
        number = int(page) if page.isdecimal() and len(page) < 9 else 1
        return (number + PAGES_AHEAD) * self.list_per_page

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        title = capfirst(self.opts.verbose_name_plural)
        return super().changelist_view(request, {"title": title})

    def render_change_form(self, request: HttpRequest, context: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        """A row's page has a button for each action that its list has."""
        context["row_actions"] = [
            (name, label)
            for name, label in self.get_action_choices(request, default_choices=[])
            if self.applies(name, kwargs["obj"])
        ]
        return super().render_change_form(request, context, **kwargs)

    def history_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = super().history_view(request, *args, **kwargs)
        for entry in getattr(response, "context_data", {}).get("action_list", ()):
            entry.change_message = admin_log.worded(entry)
        return response

    def applies(self, action: str, row: Any) -> bool:
        return action != "export"

    def confirm_and_apply(
        self,
        request: HttpRequest,
        rows: Rows,
        apply: Callable[..., str | None],
        form_class: type[ReasonForm] = ReasonForm,
    ) -> HttpResponse | None:
        """Ask for confirmation, and then call `apply` with each row and the form's other fields.

        `apply` returns what it did, or None for a row that it does not apply to. Given as a `Text`,
        that is shown to each admin in their own language, now and in the log.
        """
        chosen = list(rows[: MOST_AT_ONCE + 1])
        if len(chosen) > MOST_AT_ONCE:
            too_many = gettext("Choose at most %(most)s at once.") % {"most": MOST_AT_ONCE}
            self.message_user(request, too_many, messages.ERROR)
            return None
        form = form_class(request.POST if "confirmed" in request.POST else None)
        if not form.is_valid():
            title = dict(self.get_action_choices(request))[request.POST["action"]]
            context = {"title": title, "rows": chosen, "form": form, "opts": self.opts}
            context |= self.admin_site.each_context(request)
            return TemplateResponse(request, "admin/moderation/confirm.html", context)
        why = form.cleaned_data.pop("why")
        for row in chosen:
            with transaction.atomic():
                if done := apply(row, **form.cleaned_data):
                    self.log_change(request, row, admin_log.stored(done, why))
            level = messages.SUCCESS if done else messages.WARNING
            outcome = localize(done) if done else gettext("this does not apply")
            self.message_user(request, f"{marked_name(row)}: {outcome}.", level)
        if "from_row" in request.POST and chosen and self.get_object(request, chosen[0].pk):
            return HttpResponseRedirect(page_of(chosen[0]))
        return None


def page_of(row: Model) -> str:
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])


def link(row: Model | None) -> str | None:
    return format_html('<a href="{}">{}</a>', page_of(row), marked_name(row)) if row else None


class ChoiceFilter(admin.SimpleListFilter):
    """A filter with fixed choices, each a label and a way to narrow the rows."""

    options: dict[str, tuple[Any, Callable[[Rows], Rows]]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, label) for value, (label, _) in self.options.items()]

    def queryset(self, request: HttpRequest, queryset: Rows) -> Rows:
        chosen = self.options.get(self.value() or "")
        return chosen[1](queryset) if chosen else queryset

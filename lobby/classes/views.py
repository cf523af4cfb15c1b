"""A teacher's pages: their classes, adding and removing pupils, and new passwords."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext

from games.engine import Refused, Text
from games.rate_limit import HOUR, Quota
from games.translation import localize
from games.web.links import public_url
from lobby.accounts.access import account_page
from lobby.classes import enrolment
from lobby.classes.forms import ClassListForm, RenameForm, SlipKeyForm
from lobby.classes.hashing import OutOfTime, PasswordHasher
from lobby.classes.models import TEACH, SchoolClass
from lobby.classes.removal import remove_pupils
from lobby.classes.slips import Slip, SlipKey
from lobby.models import Player

PASSWORDS = Quota("class-passwords", most=600, seconds=HOUR)
HASHING_SECONDS = 4
"""In one request. A page that shows the progress then sends the form again."""


def teacher_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @account_page
    @wraps(view)
    def page(request: HttpRequest, teacher: Player, **kwargs: Any) -> HttpResponse:
        if not teacher.has_perm(TEACH):
            raise PermissionDenied
        return view(request, teacher, **kwargs)

    return page


@teacher_page
def overview(request: HttpRequest, teacher: Player) -> HttpResponse:
    classes = _classes_of(teacher).annotate(size=Count("pupils")).order_by("name", "id")
    return render(request, "classes/overview.html", {"classes": classes.select_related("teacher")})


@teacher_page
def add_pupils(request: HttpRequest, teacher: Player) -> HttpResponse:
    """A list is first shown as it was read. That page's button sends it again, with a key."""
    form = ClassListForm(initial={"name": request.GET.get("class")})
    if request.method == "POST":
        form = ClassListForm(request.POST, request.FILES)
    context: dict[str, Any] = {"form": form, "key": SlipKey()}
    if form.is_valid():
        name, names = form.cleaned_data["name"], form.cleaned_data["names"]
        try:
            if key := _key_sent(request):

                def enrol(hasher: PasswordHasher) -> HttpResponse:
                    made = enrolment.enrol(teacher, name, names, hasher)
                    return _slips(request, made, hasher.key.slips(enrolment.pupils_of(made)))

                return _with_hasher(request, key, enrol)
            planned = enrolment.plan(enrolment.find_class(teacher, name), names)
            context |= {"planned": planned, "new": sum(bool(each.username) for each in planned)}
        except Refused as why:
            form.add_error(None, localize(why.message))
    return render(request, "classes/add.html", context, status=400 if form.errors else 200)


@teacher_page
def show_class(request: HttpRequest, teacher: Player, class_id: int) -> HttpResponse:
    school_class = get_object_or_404(_classes_of(teacher), pk=class_id)
    context = {"class": school_class, "pupils": enrolment.pupils_of(school_class)}
    return render(request, "classes/class.html", context)


@teacher_page
def new_slips(
    request: HttpRequest, teacher: Player, class_id: int, pupil_id: int | None = None
) -> HttpResponse:
    """For one pupil, or the whole class. A GET asks first."""
    school_class = get_object_or_404(_classes_of(teacher), pk=class_id)
    pupils = [
        pupil
        for pupil in enrolment.pupils_of(school_class)
        if pupil_id in (None, pupil.pk) and pupil.may_be_reset
    ]
    if not pupils:
        raise Http404
    if key := _key_sent(request):
        return _with_hasher(
            request,
            key,
            lambda hasher: _slips(request, school_class, enrolment.reset_passwords(pupils, hasher)),
        )
    context = {"class": school_class, "pupils": pupils, "key": SlipKey()}
    return render(request, "classes/reset.html", context)


@teacher_page
def rename(request: HttpRequest, teacher: Player, class_id: int) -> HttpResponse:
    school_class = get_object_or_404(_classes_of(teacher), pk=class_id)
    form = RenameForm(request.POST or None, instance=school_class)
    if form.is_valid():
        return redirect(form.save())
    context = {"class": school_class, "form": form}
    return render(request, "classes/rename.html", context, status=400 if form.errors else 200)


@teacher_page
def remove(
    request: HttpRequest, teacher: Player, class_id: int, pupil_id: int | None = None
) -> HttpResponse:
    """One pupil, or the whole class. A GET asks first."""
    school_class = get_object_or_404(_classes_of(teacher), pk=class_id)
    everyone = enrolment.pupils_of(school_class)
    pupil = None if pupil_id is None else get_object_or_404(everyone, pk=pupil_id)
    pupils = [pupil] if pupil else list(everyone)
    if request.method != "POST":
        accounts = sum(each.may_be_reset for each in pupils)
        context = {"class": school_class, "pupil": pupil, "accounts": accounts}
        return render(request, "classes/remove.html", context)
    if playing := remove_pupils(pupils, "delete_accounts" in request.POST):
        told = gettext("Still in a match, and so not removed: %(names)s. Try again once it ends.")
        messages.warning(request, told % {"names": ", ".join(map(str, playing))})
        return redirect(school_class)
    if pupil:
        messages.success(request, gettext("%(name)s is removed.") % {"name": pupil})
        return redirect(school_class)
    school_class.delete()
    messages.success(request, gettext("The class is deleted."))
    return redirect("classes")


def _classes_of(teacher: Player) -> QuerySet[SchoolClass]:
    return SchoolClass.objects.all() if teacher.is_superuser else teacher.school_classes.all()


def _key_sent(request: HttpRequest) -> SlipKey | None:
    form = SlipKeyForm(request.POST)
    return form.cleaned_data["key"] if form.is_valid() else None


def _with_hasher(
    request: HttpRequest, key: SlipKey, work: Callable[[PasswordHasher], HttpResponse]
) -> HttpResponse:
    """The answer of `work` or, if hashing takes too long, a page that asks for it again."""
    too_many = Text("You can make %(most)s passwords an hour. Try later.", most=PASSWORDS.most)
    PASSWORDS.check(request.user.pk, lambda _: too_many)
    hasher = PasswordHasher(key, HASHING_SECONDS, request.POST.get("progress", ""))
    try:
        return work(hasher)
    except OutOfTime as stopped:
        fields = {**request.POST.dict(), "progress": hasher.progress}
        context = {"fields": fields, "done": stopped.done, "total": stopped.total}
        return render(request, "classes/progress.html", context)
    finally:
        PASSWORDS.count(request.user.pk, hasher.newly_hashed)


def _slips(request: HttpRequest, school_class: SchoolClass, slips: list[Slip]) -> HttpResponse:
    if not slips:
        messages.info(request, gettext("These pupils have their accounts already."))
        return redirect(school_class)
    address = public_url(request, "/").removesuffix("/")
    context = {"class": school_class, "slips": slips, "address": address}
    return render(request, "classes/slips.html", context)

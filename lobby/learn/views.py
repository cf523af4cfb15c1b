"""The list of courses, one game's lessons, and the page on which a lesson is played."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine import Json
from games.web.catalogue import describe
from lobby.learn.progress import Course, courses


@require_safe
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    return render(request, "learn/overview.html", {"courses": courses(request.user.pk).values()})


@require_safe
@never_cache
def course(request: HttpRequest, game: str) -> HttpResponse:
    found = _course(request, game)
    context = {"course": found, "match_terms": _match_terms(found)}
    return render(request, "learn/course.html", context)


@require_safe
@never_cache
def lesson(request: HttpRequest, game: str, name: str) -> HttpResponse:
    """It holds nothing of the position, which comes by socket."""
    found = _course(request, game)
    step = next((step for step in found.steps if step.lesson.name == name), None)
    if step is None:
        raise Http404
    context = {
        "course": found,
        "game": found.game,
        "step": step,
        "lesson": step.lesson,
        "following": next(iter(found.steps[step.number :]), None),
        "match_terms": _match_terms(found),
        "named_goal": [mark for mark in step.lesson.goal if isinstance(mark.first, str)],
    }
    return render(request, "learn/lesson.html", context)


def _course(request: HttpRequest, game: str) -> Course:
    if found := courses(request.user.pk).get(game):
        return found
    raise Http404


def _match_terms(course: Course) -> Json:
    """What the page needs to start a match against the computer."""
    game = describe(course.game)
    return {key: game[key] for key in ("name", "bots", "realtime")}

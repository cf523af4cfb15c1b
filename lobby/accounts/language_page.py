"""The page on which anyone, signed in or not, chooses their language."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache

from lobby.accounts.locale import chosen_language, is_offered, set_language_cookie
from lobby.models import Player


@never_cache
def choose_language(request: HttpRequest) -> HttpResponse:
    """An empty `language` leaves it to the browser. `next` is the page to return to."""
    back = request.GET.get("next", "")
    if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, None)):
        back = "/"
    language = request.POST.get("language")
    if language is None or (language and not is_offered(language)):
        context = {
            "languages": settings.LANGUAGES,
            "chosen": chosen_language(request),
            "unknown": language,
            "back": back,
        }
        return render(request, "accounts/language.html", context, status=400 if language else 200)
    if isinstance(request.user, Player):
        request.user.language = language
        request.user.save(update_fields=["language"])
    response = redirect(back)
    set_language_cookie(response, language)
    return response

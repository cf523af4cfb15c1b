"""`/healthz` and `/metrics`, for load balancers, service managers and Prometheus."""

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.db import Error, connection
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from games.web.node_middleware import node_of


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """200 while this process can reach its database and any Redis, and store moves. Else 503."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return JsonResponse({"status": "no database"}, status=503)
    if isinstance(request, ASGIRequest):  # A WSGI process serves pages, and hosts no match.
        node = node_of(request)
        if not node.writer.works:
            return JsonResponse({"status": "cannot store moves"}, status=503)
        if settings.REDIS_URL and node.outages.redis_down:
            return JsonResponse({"status": "no redis"}, status=503)
    return JsonResponse({"status": "ok"})


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    """This process's figures, for whoever has the token. To anyone else there is no such page."""
    token, given = settings.METRICS_TOKEN, request.headers.get("Authorization", "")
    if not token or not constant_time_compare(given, f"Bearer {token}"):
        raise Http404
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)

"""What must hold on every page, at both sizes and in both themes."""

from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from django.contrib import admin
from django.urls import Resolver404, get_resolver, resolve

from tests.browser.accessibility import faults_of
from tests.browser.error_pages import ERROR_SERVER, ErrorPages
from tests.browser.every_page import EveryPage
from tests.support.server import RAISED_LIMITS

NO_PAGE = {"logout", "sign_out", "revoke_token", "js_catalog", "export_matches", "kept_game"}
"""Routes that take only a post, serve a file or only redirect."""


def route_of(url):
    try:
        return resolve(urlsplit(url).path).view_name
    except Resolver404:
        return None


def test_every_page_is_accessible_fits_a_phone_and_asks_nothing_of_another_site(
    make_server, new_page
):
    server = make_server(**RAISED_LIMITS, SIEGEHALL_EMAIL_URL="dummymail://")
    page = new_page(reduced_motion="reduce")
    page.add_init_script(Axe().axe_script)
    hosts, seen, faults = set(), set(), []
    for event in ("request", "websocket"):
        page.on(event, lambda asked: hosts.add(urlsplit(asked.url).netloc))

    for name in EveryPage(server, page):
        seen.add(route_of(page.url))
        faults += [f"{name}, {fault}" for fault in faults_of(page)]

    assert not faults, "\n".join(faults)
    assert hosts == {urlsplit(server.url).netloc}
    routes = {name for name in get_resolver().reverse_dict if isinstance(name, str)} - NO_PAGE
    lists = [model._meta for model in admin.site._registry]
    routes |= {f"admin:{each.app_label}_{each.model_name}_changelist" for each in lists}
    assert not routes - seen, f"EveryPage must visit {sorted(routes - seen)}"


def test_the_error_pages_are_accessible_and_fit_a_phone(make_server, new_page):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(Axe().axe_script)
    walk = ErrorPages(make_server(**ERROR_SERVER), page)
    assert [f"{name}, {fault}" for name in walk for fault in faults_of(page)] == []

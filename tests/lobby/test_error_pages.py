import pytest
from django.db import InterfaceError, InternalError, OperationalError
from django.middleware.common import CommonMiddleware
from django.test import Client, RequestFactory
from django.views.defaults import permission_denied, server_error


def test_the_server_error_page_needs_no_database():
    assert "Something went wrong" in server_error(RequestFactory().get("/")).text


def test_a_refused_page_gives_its_reason_as_text():
    refused = permission_denied(RequestFactory().get("/"), Exception("No <spectators>."))
    assert "No &lt;spectators&gt;." in refused.text


@pytest.mark.django_db
def test_a_form_without_its_csrf_token_is_told_what_to_do():
    response = Client(enforce_csrf_checks=True).post("/admin/login/")
    assert response.status_code == 403
    assert "reload the form" in response.text


def test_a_request_for_another_host_gets_a_page_too(client):
    answer = client.get("/", headers={"host": "elsewhere.test"})
    assert (answer.status_code, "could not make sense" in answer.text) == (400, True)


@pytest.mark.parametrize(
    ("method", "path", "error", "status", "text"),
    [
        ("get", "/", OperationalError, 503, "try again by itself"),
        ("post", "/accounts/sign-in/", InternalError, 503, "send the form again"),
        ("get", "/api/v1/matches", InterfaceError, 503, '"unavailable"'),
        ("get", "/", ZeroDivisionError, 500, "Something went wrong"),
    ],
)
def test_only_a_database_that_is_away_gives_a_503_wherever_it_is_met(
    monkeypatch, method, path, error, status, text
):
    def fail(*_):
        raise error

    monkeypatch.setattr(CommonMiddleware, "process_request", fail)
    answer = getattr(Client(raise_request_exception=False), method)(path)
    assert (answer.status_code, text in answer.text) == (status, True)
    assert ("Retry-After" in answer) == (status == 503)
    assert ("Refresh" in answer) == ("by itself" in text)


def test_the_api_refuses_in_json_even_where_no_route_is_reached(client, db):
    assert client.post("/api/v1/setups/-1").json()["code"] == "not_found"
    elsewhere = client.get("/api/v1/games", headers={"host": "elsewhere.test"})
    assert elsewhere.json()["code"] == "bad_request"

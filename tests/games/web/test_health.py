from django.db import OperationalError, connection


def test_the_health_check_passes_and_sets_no_cookie(server):
    response = server.client().http.get("/healthz")
    assert response.json() == {"status": "ok"}
    assert not response.cookies


def test_the_health_check_fails_without_the_database(client, db, monkeypatch):
    def refuse():
        raise OperationalError

    with monkeypatch.context() as patch:
        patch.setattr(connection, "cursor", refuse)
        assert client.get("/healthz").status_code == 503

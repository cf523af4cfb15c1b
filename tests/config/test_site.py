import pytest
from django.conf import settings
from django.core.management import call_command
from django.utils.module_loading import import_string
from websockets.exceptions import InvalidStatus


def test_pages_forbid_inline_and_outside_code(server):
    policy = server.client().http.get("/").headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_an_unknown_host_name_is_refused(server):
    assert server.client().http.get("/", headers={"Host": "other.example"}).status_code == 400


def test_an_unknown_socket_path_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        server.client().open("/ws/v1/nothing")


def test_the_models_pass_djangos_checks_and_match_their_migrations(db):
    call_command("check", fail_level="WARNING")
    call_command("makemigrations", check=True, dry_run=True)


@pytest.mark.parametrize("job", settings.PERIODIC_JOBS)
def test_a_periodic_job_names_a_function(job):
    assert callable(import_string(job))

"""Loads the shared fixtures, shows server logs on failure, and forbids skipping in CI."""

import os

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.support.browser", "tests.support.fixtures"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

LOG_CHARACTERS = 8000


def _forbid_skip(report):
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"No test may skip in CI. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = _forbid_skip((yield))
    if report.failed:
        fixtures = getattr(item, "funcargs", None) or {}
        own = getattr(fixtures.get("make_server"), "servers", [])
        for server in [fixtures.get("server"), *own]:
            if hasattr(server, "log"):
                report.sections.append((f"log of {server.url}", server.log[-LOG_CHARACTERS:]))
    return report

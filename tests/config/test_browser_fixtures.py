"""The browser's fixtures must catch faults, and leave the tests after them working."""

import asyncio

from django.contrib.sessions.models import Session


def test_page_errors_and_policy_violations_are_caught(server, new_page):
    page = new_page(phone=True)
    page.goto(f"{server.url}/healthz")
    with page.expect_event("pageerror"):
        page.evaluate("setTimeout(() => { throw new Error('boom') })")
    with page.expect_console_message(lambda message: "inline style" in message.text):
        page.evaluate("document.body.setAttribute('style', 'color: red')")
    assert any("boom" in fault for fault in new_page.faults)
    assert any("inline style" in fault for fault in new_page.faults)
    new_page.faults.clear()


async def test_an_async_test_can_follow_a_browser_test():
    assert await asyncio.to_thread(sum, [1, 2]) == 3


def test_the_database_can_be_used_after_a_browser_test(db):
    assert Session.objects.count() == 0


def test_the_browser_still_works_after_those(new_page):
    assert new_page(dark=True).evaluate("matchMedia('(prefers-color-scheme: dark)').matches")

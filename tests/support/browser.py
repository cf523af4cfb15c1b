"""Fixtures for pages in real Chromium."""

import asyncio

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.services import find_program

WINDOW_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess"
)
"""Pages and processes that Chromium starts for each window: most of a new context's CPU time."""
PLAYWRIGHTS_FEATURES = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning"
)
"""What Playwright disables. Chromium reads only the last `--disable-features`, which is ours."""
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    f"--disable-features={WINDOW_FEATURES},{PLAYWRIGHTS_FEATURES}",
]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
TIMEOUT_MS = 20_000
KEEP_TIPS = """
  const later = setTimeout;
  window.setTimeout = (run, ms, ...rest) => (ms === 15_000 ? 0 : later(run, ms, ...rest));
"""


@pytest.fixture(scope="session")
def _chromium():
    """The headless shell is Chromium without its windows, and takes a third less CPU."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    program = find_program(*names)
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=FLAGS)
        # Playwright leaves its loop marked as running, which stops async tests and the ORM.
        # So the mark is lifted here, and `browser` puts it back for one test at a time.
        loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        yield chromium, loop
        asyncio._set_running_loop(loop)
        chromium.close()


@pytest.fixture
def browser(_chromium):
    chromium, loop = _chromium
    asyncio._set_running_loop(loop)
    try:
        yield chromium
        for context in chromium.contexts:
            context.close()
    finally:
        asyncio._set_running_loop(None)


@pytest.fixture
def new_page(browser):
    """Opens a page as a new visitor. An uncaught error or a CSP violation fails the test."""
    faults = []

    def on_console(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(phone=False, dark=False, **options):
        device = PHONE if phone else DESKTOP
        scheme = "dark" if dark else "light"
        context = browser.new_context(**{**device, "color_scheme": scheme, **options})
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or str(fault.error)))
        context.on("console", on_console)
        return context.new_page()

    open_page.faults = faults
    yield open_page
    for context in browser.contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def phone(new_page):
    """A page on the smallest upright phone. Its tips stay, however slow the machine is."""
    small = {"viewport": {"width": 360, "height": 560}, "device_scale_factor": 1}
    page = new_page(phone=True, reduced_motion="reduce", **small)
    page.add_init_script(KEEP_TIPS)
    return page

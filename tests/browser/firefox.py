"""The system's own Firefox, driven by Marionette: Playwright needs a newer one than Debian's."""

from contextlib import contextmanager

from marionette_driver.marionette import Marionette

from tests.support.processes import free_port, wait_until
from tests.support.services import find_program

PREFERENCES = {
    # Marionette turns off updates, telemetry and block lists. With no DNS and no proxy, whatever
    # else Firefox wants from the internet is out of reach. The tests' servers have no names.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
}
ERRORS = """
  return Services.console.getMessageArray()
    .filter((each) => each instanceof Ci.nsIScriptError && each.flags === each.errorFlag)
    .filter((each) => each.sourceName.startsWith(arguments[0]))
    .map((each) => each.errorMessage);
"""
COLOURS = """
  const canvas = document.querySelector(arguments[0]);
  if (!canvas?.width) return 0;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
"""
LEAST_COLOURS = 200
"""A board's shaded and smoothed shapes have more. A blank or flatly filled canvas has a few."""


@contextmanager
def firefox(server, folder):
    program = find_program("firefox-esr", "firefox")
    driver = Marionette(
        bin=program,
        port=free_port(),
        headless=True,
        prefs=PREFERENCES,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1280, height=900)
        yield FirefoxPage(driver, server)
    finally:
        driver.cleanup()


class FirefoxPage:
    """A guest at the lobby. `api` and `connect` act under the same name."""

    def __init__(self, driver, server):
        self.driver, self.server = driver, server
        self.open("/")
        cookies = {cookie["name"]: cookie["value"] for cookie in driver.get_cookies()}
        self._headers = {"Cookie": "; ".join(map("=".join, cookies.items()))}
        self.api = server.client()
        self.api.http.headers.update({**self._headers, "X-CSRFToken": cookies["csrftoken"]})

    def connect(self, match_id):
        return self.api.connect(match_id, additional_headers=self._headers)

    def open(self, path):
        self.driver.navigate(self.server.url + path)

    def shown(self, selector, text=""):
        """The elements in sight that have this text."""
        found = self.driver.find_elements("css selector", selector)
        return [each for each in found if each.is_displayed() and text in each.text]

    def sees(self, selector, text=""):
        return wait_until(lambda: self.shown(selector, text), f"{text!r} in {selector}")[0]

    def sees_drawn(self, selector):
        wait_until(
            lambda: self.driver.execute_script(COLOURS, [selector]) > LEAST_COLOURS,
            f"a picture on {selector}",
        )

    def click_board(self, selector, across, down):
        """Clicks this far from the middle of a canvas, in shares of its shorter side."""
        board = self.sees(selector)
        side = min(board.rect["width"], board.rect["height"])
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(round(across * side), round(down * side), origin=board).click().perform()

    def press(self, key):
        self.driver.actions.sequence("key", "keyboard").send_keys(key).perform()

    def errors(self):
        """What the site's pages have put in the browser's console as errors."""
        with self.driver.using_context("chrome"):
            return self.driver.execute_script(ERRORS, [self.server.url])

"""A visitor to the site, in a page, who can also act through the API under the same name."""

import re

from playwright.sync_api import expect

from tests.support.matches import BLUE_ARMY, RED_ARMY

RECORD_ALERTS = """
  window.notified = [];
  window.sounds = 0;
  window.Notification = class {
    static permission = localStorage.permission ?? "default";
    static async requestPermission() {
      return this.permission = localStorage.permission = "granted";
    }
    constructor(title) { notified.push(title); }
    close() {}
  };
  document.hasFocus = () => false;
  OscillatorNode.prototype.start = () => sounds++;
  OscillatorNode.prototype.stop = () => {};
"""
"""A headless page always has the focus, and has no speaker or desktop to alert."""


class SitePage:
    def __init__(self, server, page):
        self.server, self.page = server, page
        page.request.get(server.url)
        cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
        self._headers = {"Cookie": "; ".join(map("=".join, cookies.items()))}
        self.api = server.client()
        self.api.http.headers.update({**self._headers, "X-CSRFToken": cookies["csrftoken"]})

    def open(self, path="/"):
        self.page.goto(self.server.url + path)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def reads(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def at_match(self, status):
        """Wait for a match page with this status, and return the match's id."""
        expect(self.page.locator(".match")).to_have_attribute("data-status", status)
        return re.search(r"/matches/(\w+)", self.page.url)[1]

    def say(self, text):
        box = self.page.get_by_label("Message", exact=True)
        box.fill(text)
        box.press("Enter")

    def chat(self):
        """Show the chat, and return its lines."""
        if self.page.locator(".match-menu[aria-expanded=false]").is_visible():
            self.page.locator(".match-menu").click()
        self.page.get_by_role("tab", name="Chat").click()
        return self.page.locator(".chat-lines li")

    def connect(self, match_id):
        return self.api.connect(match_id, additional_headers=self._headers)

    def battle(self, **fields):
        """A Barrage match with this visitor as Blue, and Red to move: its id, and both sockets."""
        rival = self.server.guest("Rival")
        match_id = rival.create(preset="barrage", **fields)
        self.api.join(match_id)
        red = rival.connect(match_id)
        blue = self.connect(match_id)
        for socket, army in ((red, RED_ARMY), (blue, BLUE_ARMY)):
            socket.play({"type": "setup", "pieces": army})
            socket.play({"type": "ready"})
        return match_id, red, blue

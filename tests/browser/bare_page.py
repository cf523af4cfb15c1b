"""A game's scripts in a page with no server: every request is answered from `static/`."""

from tests.support.processes import ROOT

ORIGIN = "http://siegehall.test"
PAGE = """<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="/css/site.css"><link rel="stylesheet" href="/css/{0}.css">
<div id="stage" style="position: relative; margin: 7.3px 11.6px; width: {1}px; height: {2}px"></div>
<div id="panel" hidden></div>"""


def open_bare(page, width, height, game="xbattle"):
    """The stage lies off the pixel grid, as a real layout may leave it."""

    def answer(route):
        path = route.request.url.removeprefix(f"{ORIGIN}/")
        if path:
            route.fulfill(path=ROOT / "static" / path)
        else:
            route.fulfill(content_type="text/html", body=PAGE.format(game, width, height))

    page.route("**/*", answer)
    page.goto(f"{ORIGIN}/")
    return page

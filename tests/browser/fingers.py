"""Touches that carry their own times, so that a slow machine cannot change what they mean."""

import time


def _send(page, moments):
    """Each moment is its seconds from now, its kind, and the finger's point or None."""
    devtools, now = page.context.new_cdp_session(page), time.time()
    for seconds, kind, point in moments:
        points = [{"x": point[0], "y": point[1]}] if point else []
        event = {"type": kind, "touchPoints": points, "timestamp": now + seconds}
        devtools.send("Input.dispatchTouchEvent", event)


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, point):
    tap = [(0, "touchStart", point), (0.03, "touchEnd", None)]
    _send(page, [(start + at, *rest) for start in (-0.15, -0.03) for at, *rest in tap])


def long_press(page, point):
    _send(page, [(-1, "touchStart", point), (0, "touchEnd", None)])


def swipe(page, start, end):
    """The finger rests before it is lifted, or it would fling and swallow the next tap."""
    _send(page, [(-0.3, "touchStart", start), (-0.2, "touchMove", end), (0, "touchEnd", None)])

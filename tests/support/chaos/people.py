"""People who keep trying while the site is ill."""

import asyncio
import itertools
import time
from collections import Counter
from contextlib import suppress

import httpx

from tests.support.bot_clients import Viewer
from tests.support.client import ApiError
from tests.support.matches import ADD, offer

GOAL = 21
GAME = {"game": "nim", "options": {"goal": GOAL}}
PATIENCE_SECONDS = 300
POLL_SECONDS = 1


class Api:
    """Sends a request to one server after another, until one gives a final answer."""

    def __init__(self, site):
        self.urls = site.urls
        self.errors = Counter()
        """The requests that were answered with a 500."""
        self._next_url = itertools.cycle(site.urls)
        limits = httpx.Limits(max_keepalive_connections=0)
        self._http = httpx.AsyncClient(timeout=15, limits=limits, trust_env=False, verify=False)

    async def request(self, method, path, token=None, **content):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(httpx.HTTPError):
                url = f"{next(self._next_url)}/api/v1/{path}"
                answer = await self._http.request(method, url, headers=headers, **content)
                if answer.is_success:
                    return answer.json()
                if answer.status_code == 500:
                    self.errors[f"{method} {path}"] += 1
                elif answer.status_code not in (429, 503):
                    raise ApiError(answer)
            await asyncio.sleep(POLL_SECONDS)
        raise TimeoutError(f"No server answered {method} {path}")

    async def guest(self):
        return Person(self, (await self.request("POST", "guests", json={}))["token"])


class Person:
    def __init__(self, api, token):
        self.api, self.token = api, token

    async def get(self, path, **params):
        return await self.api.request("GET", path, self.token, params=params)

    async def post(self, path, **body):
        return await self.api.request("POST", path, self.token, json=body)

    async def start(self, path):
        """A conflict means that an earlier try worked, and only its answer was lost."""
        try:
            await self.post(f"{path}/start")
        except ApiError as error:
            if error.status != 409:
                raise

    async def get_when(self, path, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition(facts := await self.get(path)):  # noqa: ASYNC110
                await asyncio.sleep(POLL_SECONDS)
        return facts


async def play(match_id, people, rng, draws=True):
    """Play a short match to a random result. Returns the points that each person was shown."""
    urls = people[0].api.urls
    viewers = {
        person: Viewer(rng.sample(urls, len(urls)), person.token, match_id) for person in people
    }
    try:
        for viewer in viewers.values():
            await viewer.until(lambda _: True)
        first, second = sorted(viewers.values(), key=lambda viewer: viewer.seat)
        win = {**ADD, "count": GOAL}
        endings = [[win], [ADD, win], [offer("draw")] * 2]
        actions = [ADD, ADD, *rng.choice(endings if draws else endings[:2])]
        for step, (viewer, action) in enumerate(zip(itertools.cycle((first, second)), actions)):
            await viewer.until(lambda viewer, step=step: viewer.step >= step)
            await asyncio.sleep(rng.uniform(0.5, 2))
            assert await viewer.act(action), f"{action} was refused in {match_id}"
        await first.until(lambda viewer: viewer.over)
    finally:
        for viewer in viewers.values():
            await viewer.close()
    winners = first.match["result"]["winners"]
    return {
        person: float(viewer.seat in winners) if winners else 0.5
        for person, viewer in viewers.items()
    }

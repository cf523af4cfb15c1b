"""docs/adding-a-game.md, followed to the letter in a copy of the project."""

import re
import shutil

from playwright.sync_api import expect

from tests.support import ROOT

PAGE = (ROOT / "docs/adding-a-game.md").read_text()


def follow_the_page(project):
    for part in ("config", "games", "lobby", "static", "templates"):
        shutil.copytree(ROOT / part, project / part)
    shutil.copy(ROOT / "manage.py", project)
    for name, code in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", PAGE, re.S | re.M):
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(code)
    line = re.search(r"Add this to `GAMES`.*?```python\n(.*?)```", PAGE, re.S)[1]
    registry = project / "games/engine/registry.py"
    registry.write_text(registry.read_text().replace("\n}\n", f"\n{line}}}\n", 1))


def test_the_page_s_game_is_in_the_lobby_and_can_be_won(make_server, new_page, tmp_path):
    follow_the_page(tmp_path)
    server = make_server(start=False, SIEGEHALL_LIMIT_BOT_DELAY_SECONDS=0)
    server.project = tmp_path
    page = new_page()
    page.goto(server.start().url)
    expect(page.get_by_text("Take the last one.")).to_be_visible()
    card = page.locator("[data-game=pebbles]")
    assert card.locator("img").evaluate("async (image) => (await image.decode(), true)")
    expect(card.get_by_role("link")).to_have_count(0)
    expect(card.get_by_role("button", name="Invite a friend")).to_be_enabled()
    token = {"X-CSRFToken": next(c["value"] for c in page.context.cookies() if "csrf" in c["name"])}
    wish = {"game": "pebbles", "bot": "easy"}
    created = page.request.post(f"{server.url}/api/v1/matches", data=wish, headers=token).json()
    page.goto(f"{server.url}/matches/{created['id']}")
    for left, count in ((10, 3), (6, 3), (2, 2)):
        expect(page.locator(".match-status")).to_contain_text(f"{left} left.")
        page.get_by_role("button", name=f"Take {count}").click()
    expect(page.get_by_role("region", name="Result")).to_contain_text("The last pebble is taken.")
    assert server.client().get(f"matches/{created['id']}/record")["result"]["winners"] == [0]

import re

from playwright.sync_api import expect

from tests.support import ROOT

WITHOUT_A_FEATURE = {
    "Firefox 124": "delete HTMLElement.prototype.popover",
    "Safari 17.1": "delete CanvasRenderingContext2D.prototype.reset",
    "no nested CSS": "CSS.supports = (text) => text !== 'selector(&)'",
    "Internet Explorer": "delete HTMLElement.prototype.popover; delete window.CSS",
}


def test_only_a_browser_that_lacks_a_feature_is_told_which_ones_will_do(server, new_page):
    context = new_page(reduced_motion="reduce").context
    for script in ("", *WITHOUT_A_FEATURE.values()):
        page = context.new_page()
        page.add_init_script(script)
        page.goto(f"{server.url}/account/sign-in")
        notice = page.get_by_role("alert").filter(has_text="This browser is too old")
        expect(notice).to_have_count(1 if script else 0)
    versions = re.findall(r"(?:Safari|Firefox|Edge) [\d.]*\d", notice.inner_text())
    assert len(versions) == 3
    for document in ("README.md", "docs/playing.md"):
        assert all(version in (ROOT / document).read_text() for version in versions)


def test_the_check_uses_no_syntax_that_is_newer_than_es5():
    source = (ROOT / "static/js/site/browser-check.js").read_text()
    code = re.sub(r'//.*|/\*[\s\S]*?\*/|"[^"]*"', "_", source)
    newer = r"=>|`|\?[.?]|\.\.\.|[|&]{2}=|,\s*\)|catch\s*{|\b(let|const|class|of|import|async)\b"
    assert not re.search(newer, code)

"""What is wrong with a page, at both sizes and in both themes. It must have axe's script."""

from tests.support.browser import DESKTOP, PHONE

VIOLATIONS = """async (options) => {
  for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
  const quick = { iframes: false, preload: false, resultTypes: ["violations"] };
  const found = await axe.run({ ...quick, ...options });
  return found.violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}"""
BY_THEME = {"runOnly": ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]}
"""The rules that a change of colours or of size can break."""


def faults_of(page):
    faults = []
    for theme, device, options in (("dark", PHONE, BY_THEME), ("light", DESKTOP, {})):
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size(device["viewport"])
        faults += [f"{theme} {fault}" for fault in page.evaluate(VIOLATIONS, options)]
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append(f"{theme}: it scrolls sideways")
    return faults

"""Which of a page's controls a person could not see or press, at the sizes of a phone's screen."""

UPRIGHT, TALL, SIDEWAYS = (360, 560), (360, 660), (740, 300)
PHONE_SIZES = (UPRIGHT, TALL, SIDEWAYS)

CONTROLS = "button, a[href], input, select, textarea, summary"
FOR_SCREEN_READERS = ".visually-hidden, .skip-link"
LAID_OUT = "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }"

FAULTS = """async ({ controls, needed, ignored }) => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  for (const each of document.getAnimations()) {
    if (each.effect.getComputedTiming().endTime < 1000) each.finish();
  }
  const LEAST_SIDE = 20;
  const scope = document.querySelector("dialog:modal") ?? document;
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true });
  const nameOf = (node) => {
    const words = (node.ariaLabel || node.textContent).trim().slice(0, 30);
    return `${[node.localName, ...node.classList].join(".")} "${words}"`;
  };
  const paints = (node) =>
    node.checkVisibility({ opacityProperty: true }) &&
    (node.matches("canvas, img, svg") ||
      getComputedStyle(node).backgroundColor !== "rgba(0, 0, 0, 0)" ||
      [...node.childNodes].some((child) => child instanceof Text && child.data.trim()));

  /** The middle, and a point just inside the middle of each edge. */
  const pointsOf = ({ left, top, right, bottom }) => {
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return [[x, y], [left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
  };

  function faultOf(node, covers) {
    const box = node.getBoundingClientRect();
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    const beyond = Math.max(-box.left, -box.top, box.right - width, box.bottom - height);
    if (beyond > 1) return `is ${Math.round(beyond)} px off the screen`;
    const inText = getComputedStyle(node).display === "inline" || node.type === "checkbox";
    if (node.matches(controls) && !inText && Math.min(box.width, box.height) < LEAST_SIDE) {
      return `is only ${Math.round(box.width)} by ${Math.round(box.height)} px`;
    }
    if (node.matches("p") && node.scrollHeight > node.clientHeight + 2) return "has lines cut off";
    for (const point of pointsOf(inText ? node.getClientRects()[0] : box)) {
      const stack = document.elementsFromPoint(...point);
      const depth = stack.findIndex((each) => node.contains(each));
      if (depth < 0) return covers === paints ? "is cut off" : undefined;
      const cover = stack.slice(0, depth).find(covers);
      if (cover) return `is covered by ${nameOf(cover)}`;
    }
  }

  const faults = [];
  const nodes = new Set(
    [...scope.querySelectorAll(controls)].filter((node) => isShown(node) && !node.closest(ignored)),
  );
  for (const selector of needed) {
    const shown = [...document.querySelectorAll(selector)].filter(isShown);
    if (!shown.length) faults.push(`${selector} is not shown`);
    for (const node of shown) nodes.add(node);
  }

  // First whatever would take the press. Then whatever hides the control and lets presses through.
  const pressFaults = new Map([...nodes].map((node) => [node, faultOf(node, () => true)]));
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  for (const [node, pressFault] of pressFaults) {
    const fault = pressFault ?? faultOf(node, paints);
    if (fault) faults.push(`${nameOf(node)} ${fault}`);
  }
  document.adoptedStyleSheets.pop();

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push("the page scrolls sideways");
  return faults;
}"""


def show_toast(page):
    """Shows a toast as long as a long refusal, which stays until the page replaces it."""
    words = "A building must lie wholly inside the town, and not on your opponent’s ground."
    show = """(tray, textContent) => tray.replaceChildren(
      Object.assign(document.createElement("p"), { className: "toast", textContent }))"""
    page.locator("#toasts").evaluate(show, words)


def at_each_size(page, sizes=PHONE_SIZES):
    """Resizes the page through `sizes`, yielding each as "360x560", and then restores its size."""
    before = page.viewport_size
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        yield f"{width}x{height}"
    page.set_viewport_size(before)
    page.evaluate(LAID_OUT)


def misfits_now(page, needed=(), ignored=()):
    """A sentence for each control that is off the screen, tiny, cut off or covered.

    Every control that is displayed is checked, or those of the modal dialog if one is open.
    `needed` are CSS selectors for what must also be displayed and whole, such as a board or a tip.
    `ignored` are selectors for parts that may scroll, such as a list of moves.
    """
    asked = {
        "controls": CONTROLS,
        "needed": list(needed),
        "ignored": ", ".join([FOR_SCREEN_READERS, *ignored]),
    }
    return page.evaluate(FAULTS, asked)


def misfits(page, needed=(), ignored=(), sizes=PHONE_SIZES):
    """What `misfits_now` finds at each of `sizes`."""
    return [
        f"{size}: {fault}"
        for size in at_each_size(page, sizes)
        for fault in misfits_now(page, needed, ignored)
    ]

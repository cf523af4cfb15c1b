// Lists the text that does not fit its box, as sentences.

window.clippedText = async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const SLACK = 1.5;
  const OWN_BOX = "button, a, label, summary, th, td, li, h1, h2, h3, p, [role=tab]";
  const faults = new Set();
  const root = document.documentElement;
  const UNSEEN = ".visually-hidden, .skip-link, .lesson-tools:not(:focus-within)";
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(UNSEEN);
  const report = (element, text, fault) => {
    const name = [element.localName, ...element.classList].join(".");
    faults.add(`${name} "${text.trim().slice(0, 40)}" ${fault}`);
  };
  const linesOf = (node, from = 0, to = node.length) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((line) => line.width);
  };

  /** A name may be of any length, so it and its caption end in an ellipsis by design. */
  const isShortenedName = (element) => {
    const name =
      element.closest(".player-name, .player-role, .match-title h1, .study-heading h1") ??
      element.closest("bdi");
    return name && getComputedStyle(name).textOverflow === "ellipsis";
  };

  /** Goes outwards from the text, as far as the first box that scrolls. */
  function overflowOf(node) {
    const lines = linesOf(node);
    let fault;
    for (let box = node.parentElement; box !== root; box = box.parentElement) {
      const { display, overflowX, overflowY, position, textOverflow } = getComputedStyle(box);
      if (["inline", "contents"].includes(display)) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      if (right - left <= 1) return; // Kept for screen readers.
      if (overflowX === "auto" && box.scrollWidth > box.clientWidth + SLACK) {
        return box.matches("dialog") ? "makes its dialog scroll sideways" : fault;
      }
      const beside = lines.some((line) => line.left < left - SLACK || line.right > right + SLACK);
      const below = lines.some(({ y, height }) => y + height / 2 < top || y + height / 2 > bottom);
      const clips = [overflowX, overflowY].some((each) => ["hidden", "clip"].includes(each));
      if (clips && (beside || (below && overflowY !== "auto"))) fault ??= "is cut off";
      if (textOverflow === "ellipsis" && box.scrollWidth > box.clientWidth) fault ??= "is cut off";
      if (box.matches(OWN_BOX) && (beside || below)) fault ??= `overflows its ${box.localName}`;
      if (overflowY === "auto" || ["absolute", "fixed"].includes(position)) break;
    }
    const offScreen = lines.some(
      (line) => line.left < -SLACK || line.right > root.clientWidth + SLACK,
    );
    return fault ?? (offScreen ? "is off the screen" : undefined);
  }

  function splitWordOf(node) {
    if (linesOf(node).length < 2) return;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
      const tops = linesOf(node, index, index + word.length).map((line) => line.top);
      if (new Set(tops).size > 1) return `breaks inside "${word}"`;
    }
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    const element = node.parentElement;
    if (!/\p{L}{2}/u.test(node.data) || !isShown(element)) continue;
    if (element.closest("textarea, code, pre")) continue;
    // On a phone, Stratego's report is the first line of what the fight's card said in full.
    if (isShortenedName(element) || element.matches(".stratego-report")) continue;
    const fault = overflowOf(node) ?? splitWordOf(node);
    if (fault) report(element, node.data, fault);
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of document.querySelectorAll("select, input[placeholder]")) {
    if (!isShown(field) || field.clientWidth <= 1) continue;
    const text = field.selectedOptions?.[0]?.text ?? field.placeholder ?? "";
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    ruler.font = font;
    if (ruler.measureText(text).width > room + SLACK) report(field, text, "is cut off");
  }

  if (root.scrollWidth > root.clientWidth) faults.add("the page scrolls sideways");
  return [...faults];
};

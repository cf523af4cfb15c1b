/** The move list. Each line is a link to its moment. */

import { el } from "../../site/dom.js";
import { gettext, pgettext } from "../../site/i18n.js";
import { seatBadge } from "../widgets.js";
import { clockText } from "../wording.js";
import { addTab } from "./tabs.js";

/** @import { Line } from "../log.js" */

/** @param {import("../shell.js").Shell} shell */
export function moves(shell) {
  const { tick_ms } = shell.present.match;
  const { panel } = addTab(
    shell,
    "moves",
    tick_ms
      ? pgettext("what has happened in a match", "Events")
      : pgettext("list of a match's moves", "Moves"),
  );
  const list = el("ol", {
    class: "moves",
    dataset: { empty: gettext("Nothing has happened yet.") },
  });
  panel.append(list);
  /** @type {Line[]} */
  let lines = [];
  /** @type {HTMLAnchorElement[]} */
  let links = [];
  /** @type {HTMLAnchorElement | undefined} */
  let current;

  /** @param {Line} line */
  function draw({ step, text, seat, move }) {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      shell.replay.seek(step);
    };
    return el(
      "a",
      { href: `#${step}`, tabIndex: -1, class: move || tick_ms ? "" : "aside", onclick },
      el("span", { class: "move-number" }, tick_ms ? clockText(step * tick_ms) : move),
      seat !== undefined && seatBadge(shell, seat),
      el("span", { class: "move-text" }, text),
    );
  }

  /** Scrolls the list alone: `scrollIntoView` would also move a page that embeds this one. */
  function reveal() {
    panel.scrollTop = current
      ? current.offsetTop - (panel.clientHeight - current.offsetHeight) / 2
      : 0;
  }

  new ResizeObserver(reveal).observe(panel);
  panel.tabIndex = 0;

  shell.on("frame", ({ step }) => {
    if (lines !== shell.log.lines) {
      lines = shell.log.lines;
      links = [];
      list.replaceChildren();
    }
    for (const line of lines.slice(links.length)) {
      const link = draw(line);
      links.push(link);
      list.append(el("li", null, link));
    }
    const last = lines.findLast((line) => line.step <= step);
    const then = lines.filter((line) => line.step === last?.step);
    const reached = links[lines.indexOf(then.findLast((line) => line.move) ?? then[0])];
    if (reached === current) return;
    current?.removeAttribute("aria-current");
    current = reached;
    current?.setAttribute("aria-current", "step");
    reveal();
  });
}

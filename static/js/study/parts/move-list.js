/** The match's moves in two columns, with variations and comments between them. */

import { el } from "../../site/dom.js";
import { gettext, pgettext } from "../../site/i18n.js";
import { GRADES, SIGNS } from "../words.js";

/** @import { TreeNode } from "../tree.js" */

/** @param {import("../board.js").Board} board */
export function moveList(board) {
  const list = board.slot("moves");
  /** @type {Map<TreeNode, HTMLElement>} */
  const links = new Map();
  /** @type {HTMLElement | undefined} */
  let current;
  let request = 0;

  /** @param {TreeNode} node */
  function link(node) {
    const { move, grade } = node;
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      board.go(node);
    };
    const style = move && { "--side": board.ui.seatColour(move.seat), gridColumn: move.seat + 1 };
    const made = el(
      "a",
      { href: `#${node.path}`, tabIndex: -1, class: move ? null : "study-start", style, onclick },
      move && el("small", null, move.number),
      el(
        "span",
        null,
        move ? board.describe(move).text : pgettext("the position before any move", "Start"),
      ),
      grade && el("b", { dataset: { grade }, title: GRADES[grade] }, SIGNS[grade]),
    );
    links.set(node, made);
    return made;
  }

  /** @param {TreeNode} node @returns {HTMLElement[]} */
  function withComment(node) {
    const text = board.notes.comments.get(node.path);
    return text ? [link(node), el("p", { dir: "auto" }, text)] : [link(node)];
  }

  /** The variations that were tried in place of a move. @param {TreeNode | undefined} parent @param {TreeNode} [move] */
  function alternatives(parent, move) {
    return (parent?.children ?? []).filter((child) => child !== move).map(variation);
  }

  /** @param {TreeNode} first @returns {HTMLElement} */
  function variation(first) {
    const items = withComment(first);
    for (let [node] = first.children; node; [node] = node.children) {
      items.push(...withComment(node), ...alternatives(node.parent, node));
    }
    return el("div", { role: "group", "aria-label": gettext("Variation") }, items);
  }

  function draw() {
    links.clear();
    const rows = board.main.flatMap((node) => [
      ...withComment(node),
      ...alternatives(node.parent, node),
    ]);
    list.replaceChildren(el("div", null, rows, alternatives(board.main.at(-1))));
    follow();
  }

  function follow() {
    current?.removeAttribute("aria-current");
    current = links.get(board.node);
    if (!current) return;
    current.setAttribute("aria-current", "step");
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  }

  board.on("tree", () => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(draw);
  });
  board.on("shown", follow);
  new ResizeObserver(follow).observe(list);
  draw();
}

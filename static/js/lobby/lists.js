import { drawRow } from "./rows.js";

/** @import { Game, Lists, Row } from "./types.js" */

/**
 * Binds one of the page's lists. A row that has not changed keeps its element, and so its focus.
 * @param {keyof Lists} name
 * @param {Map<string, Game>} games
 * @returns {(rows: Row[]) => void} Shows these rows.
 */
export function matchList(name, games) {
  const section = /** @type {HTMLElement} */ (document.getElementById(name));
  const list = /** @type {HTMLElement} */ (section.querySelector("ul"));
  const count = /** @type {HTMLElement} */ (section.querySelector("h2 .badge"));
  const empty = section.querySelector(".empty");
  /** @type {Map<string, HTMLElement>} */
  let drawn = new Map();

  return (rows) => {
    const before = drawn;
    drawn = new Map();
    for (const row of rows) {
      const key = JSON.stringify(row);
      const game = games.get(row.game);
      if (game) drawn.set(key, before.get(key) ?? drawRow(row, game, name));
    }
    for (const [key, node] of before) if (!drawn.has(key)) node.remove();
    [...drawn.values()].forEach((node, index) => {
      const there = list.children.item(index);
      if (there !== node) list.insertBefore(node, there);
    });
    count.textContent = String(drawn.size);
    count.hidden = drawn.size === 0;
    if (empty) empty.toggleAttribute("hidden", drawn.size > 0);
    else section.hidden = drawn.size === 0;
  };
}

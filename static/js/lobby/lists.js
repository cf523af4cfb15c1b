/**
 * Binds one of the page's lists. An item that has not changed keeps its element, and so its focus.
 * A section with no `.empty` notice is hidden while it has nothing.
 * @template Item
 * @param {HTMLElement} section
 * @param {(item: Item) => HTMLElement | undefined} draw
 * @returns {(items: Item[]) => void} Shows these items.
 */
export function liveList(section, draw) {
  const list = /** @type {HTMLElement} */ (section.querySelector("ul, tbody"));
  const count = section.querySelector(":is(h1, h2) .badge");
  const empty = section.querySelector(".empty");
  /** @type {Map<string, HTMLElement>} */
  let drawn = new Map();

  return (items) => {
    const before = drawn;
    drawn = new Map();
    for (const item of items) {
      const key = JSON.stringify(item);
      const node = before.get(key) ?? draw(item);
      if (node) drawn.set(key, node);
    }
    for (const [key, node] of before) if (!drawn.has(key)) node.remove();
    [...drawn.values()].forEach((node, index) => {
      const there = list.children.item(index);
      if (there !== node) list.insertBefore(node, there);
    });
    count?.replaceChildren(String(drawn.size));
    count?.toggleAttribute("hidden", drawn.size === 0);
    if (empty) empty.toggleAttribute("hidden", drawn.size > 0);
    else section.hidden = drawn.size === 0;
  };
}

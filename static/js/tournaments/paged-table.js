// A table that shows a page of its rows at a time and can be searched. Printing shows them all.

import { liveList } from "../lobby/lists.js";
import { button, refiller, setText } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";

const PAGE_ROWS = 20;

/**
 * @template {{names: string[], own: boolean}} Item
 * @param {HTMLElement} panel
 * @param {string} nothing What it says while it has no rows.
 * @param {(item: Item) => HTMLElement[]} cells An item that has not changed is not drawn again.
 * @returns {(columns: string[][], items: Item[]) => void} A column is a title and a class.
 */
export function pagedTable(panel, nothing, cells) {
  const [head, body] = [el("tr"), el("tbody")];
  const find = gettext("Find a player");
  const search = el("input", { type: "search", placeholder: find, "aria-label": find });
  const range = el("span", { class: "muted" });
  const previous = button("‹", () => turnTo(page - 1));
  const next = button("›", () => turnTo(page + 1));
  const toOwn = button(gettext("Me"), () => {
    search.value = "";
    turnTo(Math.floor(items.findIndex(({ own }) => own) / PAGE_ROWS));
  });
  previous.ariaLabel = gettext("Previous page");
  next.ariaLabel = gettext("Next page");
  const tools = el(
    "div",
    { class: "table-tools", "data-repeat": "" },
    search,
    toOwn,
    previous,
    range,
    next,
  );
  const table = el("table", null, el("thead", null, head), body);
  const section = el("div", null, tools, table, el("p", { class: "empty" }, nothing));
  panel.append(section);
  const refillHead = refiller(head);
  const showRows = liveList(section, (/** @type {Item} */ item) =>
    el("tr", { class: item.own ? "own" : null }, cells(item)),
  );
  /** @type {Item[]} */
  let items = [];
  let page = 0;

  /** @param {number} wanted */
  function turnTo(wanted) {
    tools.hidden = items.length <= PAGE_ROWS && !search.value;
    const typed = search.value.trim().toLowerCase();
    const found = [...items.keys()].filter((index) =>
      items[index].names.some((name) => name.toLowerCase().includes(typed)),
    );
    const last = Math.max(Math.ceil(found.length / PAGE_ROWS) - 1, 0);
    page = Math.min(Math.max(wanted, 0), last);
    const shown = found.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS);
    for (const [index, row] of [...body.rows].entries()) {
      row.classList.toggle("off-page", !shown.includes(index));
    }
    const span = {
      first: page * PAGE_ROWS + 1,
      last: page * PAGE_ROWS + shown.length,
      all: found.length,
    };
    setText(
      range,
      found.length ? gettext("%(first)s–%(last)s of %(all)s", span) : gettext("Nobody"),
    );
    previous.disabled = page === 0;
    next.disabled = page === last;
    toOwn.hidden = !items.some(({ own }) => own);
  }

  search.addEventListener("input", () => turnTo(0));
  return (columns, all) => {
    items = all;
    table.hidden = !items.length;
    refillHead(columns, () =>
      columns.map(([title, look]) => el("th", { scope: "col", class: look }, title)),
    );
    showRows(items);
    turnTo(page);
  };
}

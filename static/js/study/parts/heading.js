/** Whose turn it is, the choice of viewpoint, the tabs, and the address that names the position. */

import { setText } from "../../shell/widgets.js";
import { gettext, pgettext } from "../../site/i18n.js";

/** @import { Board } from "../board.js" */

/** Browsers limit how often the address may be rewritten. */
const ADDRESS_MS = 350;

/** The link to what is on show. @param {Board} board */
export function linkTo({ viewpoint, node }) {
  const query = viewpoint === "full" ? "" : `?as=${viewpoint}`;
  return `${location.origin}${location.pathname}${query}#${node.path}`;
}

/** @param {Board} board */
function status(board) {
  const { position, move, inMatch } = board.node;
  const where = move
    ? inMatch
      ? gettext("Move %(number)s", { number: move.number })
      : gettext("Variation")
    : pgettext("the position before any move", "Start");
  const [winner] = position?.result?.winners ?? [];
  if (position?.turn !== undefined) {
    return `${where} · ${gettext("%(side)s to move", { side: board.side(position.turn) })}`;
  }
  const won = winner !== undefined && gettext("%(side)s wins", { side: board.side(winner) });
  return `${where} · ${won || gettext("It is a draw")}`;
}

/** @param {Board} board */
export function heading(board) {
  const viewpoint = /** @type {HTMLSelectElement} */ (board.slot("viewpoint"));
  const back = /** @type {HTMLAnchorElement} */ (board.slot("replay"));
  let timer = 0;
  viewpoint.addEventListener("change", () => {
    board.lookAs(viewpoint.value === "full" ? "full" : Number(viewpoint.value));
  });
  board.on("shown", () => {
    setText(board.slot("status"), status(board));
    viewpoint.value = String(board.viewpoint);
    [back.hash] = board.node.path.split("/");
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", linkTo(board)), ADDRESS_MS);
  });

  const tabs = [...board.slot("tabs").querySelectorAll("button")];
  for (const tab of tabs) tab.addEventListener("click", () => board.open(tab.value));
  // A wide screen has the moves in a column of their own, and so has no tab for them.
  const wide = () => !tabs[0].clientWidth;
  function showTab() {
    const shown = board.tab === "moves" && wide() ? "advice" : board.tab;
    board.root.dataset.tab = shown;
    for (const tab of tabs) tab.ariaPressed = String(tab.value === shown);
  }
  board.on("tab", showTab);
  addEventListener("resize", showTab);
  showTab();
}

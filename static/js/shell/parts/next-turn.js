/** After a move by correspondence: the way to the next match that waits for this person. */

import { el } from "../../site/dom.js";
import { api } from "../../site/http.js";
import { gettext, ngettext } from "../../site/i18n.js";

/** @param {import("../shell.js").Shell} shell */
export function nextTurn(shell) {
  const { id } = shell.present.match;
  const text = el("p");
  const link = el("a", { class: "button small primary" }, gettext("Next match"));
  const notice = el("div", { class: "notice", hidden: true }, text, link);
  shell.slot("notices").append(notice);
  let free = false;

  async function look() {
    /** @type {{matches: {id: string, your_turn: boolean}[]} | null} */
    const own = await api("GET", "lobby/yours").catch(() => null);
    const waiting = own?.matches.filter((row) => row.your_turn && row.id !== id) ?? [];
    if (!free || !waiting.length) return;
    text.textContent = ngettext(
      "It is your turn in another match.",
      "It is your turn in %(count)s other matches.",
      waiting.length,
    );
    link.href = `/matches/${waiting[0].id}`;
    notice.hidden = false;
  }

  function update() {
    const { seats } = shell.present;
    const { status, to_act } = shell.present.match;
    const wasFree = free;
    free = status === "playing" && seats.length > 0 && !seats.some((seat) => to_act.includes(seat));
    if (!free) notice.hidden = true;
    else if (!wasFree) look();
  }

  update();
  shell.on("facts", update);
}

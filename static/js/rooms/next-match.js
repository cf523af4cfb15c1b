// The card of the next match, and the one that leads to the match in play.

import { setText } from "../shell/widgets.js";
import { confirmAction } from "../site/confirm.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { showGame } from "./lineup.js";
import { ask, byId, post } from "./page.js";

/** @import { State } from "./types.js" */

function confirmStop() {
  const warning = el("p", null, gettext("It ends for everyone, and counts for nothing."));
  confirmAction(gettext("Stop the match?"), [warning], gettext("Stop it"), () => post("stop"));
}

/** @param {State} state */
function whatNow({ room, own }) {
  const host = room.members.find((member) => member.host);
  if (host?.away && !own?.host) return gettext("%(name)s, the host, is away.", { name: host.name });
  if (room.next?.obstacle) return room.next.obstacle;
  if (!room.next || !host) return "";
  if (own?.host) return gettext("Everyone in the room will be taken to the match.");
  return gettext("%(name)s will start the match.", { name: host.name });
}

/** @returns {(state: State) => void} */
export function nextMatch() {
  /** @type {State | undefined} */
  let shown;
  byId("change-game").addEventListener("click", async () => {
    const { openGameDialog } = await import("./game-dialog.js");
    if (!document.querySelector("dialog[open]")) openGameDialog(shown?.room.next);
  });
  byId("take-over").addEventListener("click", () => ask(`members/${shown?.own?.id}/host`));
  byId("shuffle").addEventListener("click", () => ask("shuffle"));
  byId("start").addEventListener("click", () => ask("start"));
  byId("stop").addEventListener("click", confirmStop);

  return (state) => {
    shown = state;
    const { room, own } = state;
    showGame(room);
    setText(byId("what-now"), whatNow(state));
    for (const id of ["change-game", "shuffle", "start", "stop"]) byId(id).hidden = !own?.host;
    byId("take-over").hidden = !own?.may_take_over;
    byId("start").toggleAttribute("disabled", !room.next || Boolean(room.next.obstacle));
    byId("in-play").hidden = !room.match;
    if (room.match) byId("to-match").setAttribute("href", `/matches/${room.match}`);
  };
}

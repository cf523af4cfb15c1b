// A room's page.

import { copyField } from "../shell/clipboard.js";
import { guardDoubleTaps } from "../shell/double-tap-guard.js";
import { setText } from "../shell/widgets.js";
import { chatBox } from "../site/chat-box.js";
import { confirmAction } from "../site/confirm.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { keepScreenAwake } from "../site/screen-awake.js";
import { followAsMember, partyChat } from "./live.js";
import { nextMatch } from "./next-match.js";
import { byId, page, post, rename } from "./page.js";
import { people } from "./people.js";
import { score } from "./score.js";
import { seats } from "./seats.js";

/** @import { State } from "./types.js" */

const chatPanel = document.getElementById("chat");
const link = /** @type {HTMLInputElement} */ (byId("link"));

/** @param {State} state */
function showFrame({ room, own }) {
  setText(byId("title"), room.title);
  byId("join").hidden = Boolean(own);
  byId("next").hidden = false;
  byId("clear-score").hidden = !own?.host || !room.results.length;
  if (chatPanel) chatPanel.hidden = !own;
  keepScreenAwake(Boolean(own));
}

/** @param {SubmitEvent} event */
async function join(event) {
  event.preventDefault();
  const name = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name");
  try {
    if (name) await rename(String(name));
    await post("join");
    setText(byId("join-problem"), "");
  } catch (error) {
    setText(byId("join-problem"), /** @type {Error} */ (error).message);
  }
}

function confirmNewScore() {
  const warning = el("p", null, gettext("Everyone starts again from nothing."));
  confirmAction(gettext("Clear the score?"), [warning], gettext("Clear it"), () =>
    post("clear-score"),
  );
}

const parts = [showFrame, nextMatch(), seats(), score(), people()];
followAsMember(page.id, {
  show(state) {
    for (const part of parts) part(state);
  },
  chat: chatPanel ? chatBox(chatPanel, partyChat(page.id)) : undefined,
  status: byId("connection"),
});

guardDoubleTaps();
byId("join").querySelector("form")?.addEventListener("submit", join);
byId("clear-score").addEventListener("click", confirmNewScore);
link.addEventListener("focus", () => link.select());
byId("copy").addEventListener("click", () => copyField(link));

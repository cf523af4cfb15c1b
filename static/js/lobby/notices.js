// What became of this person's seats and challenges, and any wait before they can play a stranger.

import { notify } from "../shell/parts/notify.js";
import { el } from "../site/dom.js";
import { api } from "../site/http.js";
import { gettext } from "../site/i18n.js";
import { announce, toast } from "../site/toast.js";
import { byId, games, lists } from "./feed.js";
import { liveList } from "./lists.js";

/** @import { Notice } from "./types.js" */

const MINUTE_SECONDS = 60;

/** @param {Notice} notice @param {() => void} dismissed */
function drawNotice({ id, game, message }, dismissed) {
  const { cover, title } = games.get(game) ?? {};
  const onclick = () =>
    api("POST", "lobby/notices/dismiss", { ids: [id] }).then(dismissed, (e) => toast(e.message));
  const about = `notice-${id}`;
  return el(
    "li",
    { class: "match-row" },
    cover && el("img", { src: cover, alt: "", width: 52, height: 42 }),
    el("p", { id: about }, el("strong", null, message), " ", el("small", null, title)),
    el("button", { class: "button small", "aria-describedby": about, onclick }, gettext("OK")),
  );
}

/**
 * @param {() => void} refresh Reads this person's own lists again.
 * @returns {() => void} Shows the notices and the wait as they are in `lists`.
 */
export function noticeBoard(refresh) {
  const showNotices = liveList(byId("notices"), (/** @type {Notice} */ notice) =>
    drawNotice(notice, refresh),
  );
  const told = new Set(lists.notices.map(({ id }) => id));
  let shownWait = /** @type {unknown} */ (undefined);
  let timer = 0;

  function showWait() {
    const line = document.getElementById("pairing-wait");
    if (!line || lists.wait === shownWait) return;
    shownWait = lists.wait;
    line.textContent = lists.wait?.message ?? "";
    line.hidden = !lists.wait;
    clearTimeout(timer);
    // The message counts whole minutes, so it is read again as each one ends.
    const seconds = lists.wait?.seconds;
    if (!seconds) return;
    timer = window.setTimeout(refresh, (seconds % MINUTE_SECONDS || MINUTE_SECONDS) * 1000);
  }

  return () => {
    showNotices(lists.notices);
    showWait();
    for (const { id, match, game, message } of lists.notices) {
      if (told.has(id)) continue;
      told.add(id);
      announce(message);
      notify(games.get(game)?.title ?? "", message, match);
    }
  };
}

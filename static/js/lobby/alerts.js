// Tells someone in the lobby of a challenge or their turn: by the tab's title, by sound, by notification.

import { notify } from "../shell/parts/notify.js";
import { play } from "../shell/sound.js";
import { listText } from "../site/format.js";
import { gettext, pgettext } from "../site/i18n.js";
import { announce } from "../site/toast.js";
import { games } from "./feed.js";
import { others } from "./rows.js";

/** @import { Lists, Row } from "./types.js" */

const TITLE = document.title;
const SITE_NAME = document.querySelector(".brand")?.textContent;
/** Each stored action recomputes the deadline, which can shift it by this much. */
const DEADLINE_JITTER_MS = 2000;

/** @type {Map<string, Row> | undefined} As they were last time. */
let known;

/** @param {Row} row @param {Row} [before] */
function newsOf(row, before) {
  if (!row.your_seats?.length) return before ? "" : gettext("You are challenged");
  if (row.status === "playing" && before?.status === "waiting")
    return gettext("Your match has begun");
  // The opponent may have answered a move so soon that only the deadline tells of it.
  const postponedBy = Date.parse(row.due_at ?? "") - Date.parse(before?.due_at ?? "");
  const again = row.clock?.days && postponedBy > DEADLINE_JITTER_MS;
  return row.your_turn && (!before?.your_turn || again) ? gettext("Your turn") : "";
}

/** @param {Lists} lists */
export function raiseAlerts({ yours, challenges }) {
  const turns = yours.filter((row) => row.your_turn).length;
  const want = challenges.length ? pgettext("noun", "Challenge") : gettext("Your turn");
  const count = challenges.length || turns;
  document.title = count ? `(${count}) ${want} · ${SITE_NAME}` : TITLE;

  const rows = [...challenges, ...yours];
  // A match that is open in another tab gives its own alerts.
  for (const row of known ? rows.filter(({ present }) => !present) : []) {
    const news = newsOf(row, known?.get(row.id));
    if (!news) continue;
    const about = gettext("%(game)s with %(names)s", {
      game: games.get(row.game)?.title ?? "",
      names: listText(others(row), "unit"),
    });
    play("turn");
    announce(`${news}: ${about}.`);
    notify(news, about, row.id);
  }
  known = new Map(rows.map((row) => [row.id, row]));
}

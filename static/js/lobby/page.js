// What the lobby and the watching page both do: redraw, show challenges and notices, and raise alerts.

import { api } from "../site/http.js";
import { raiseAlerts } from "./alerts.js";
import { boards, byId, follow, games, lists } from "./feed.js";
import { liveList } from "./lists.js";
import { noticeBoard } from "./notices.js";
import { drawRow } from "./rows.js";

/** @import { Game, Row } from "./types.js" */

/** @param {string} id @param {(row: Row, game: Game) => HTMLElement} draw */
export function matchList(id, draw) {
  return liveList(byId(id), (/** @type {Row} */ row) => {
    const game = games.get(row.game);
    return game && draw(row, game);
  });
}

/** @param {() => void} showPage Called now, and whenever any of the lists has changed. */
export function startLobbyPage(showPage) {
  const showChallenges = matchList("challenges", (row, game) => drawRow(row, game, "challenges"));
  const showNotices = noticeBoard(refreshOwn);
  let ownAsked = 0;

  function show() {
    showChallenges(lists.challenges);
    showNotices();
    showPage();
    boards.syncWatched();
    raiseAlerts(lists);
  }

  async function refreshOwn() {
    const asked = ++ownAsked;
    // If this fails the old list stands, and the socket's own notice says that it is disconnected.
    const fresh = await api("GET", "lobby/yours").catch(() => null);
    if (!fresh || asked !== ownAsked) return;
    lists.yours = fresh.matches;
    lists.challenges = fresh.challenges;
    lists.notices = fresh.notices;
    lists.wait = fresh.wait;
    show();
  }

  follow(show, refreshOwn);
}

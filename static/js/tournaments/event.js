// A tournament's page.

import { SmallBoards } from "../lobby/boards.js";
import { liveList } from "../lobby/lists.js";
import { copyField } from "../shell/clipboard.js";
import { guardDoubleTaps } from "../shell/double-tap-guard.js";
import { refiller } from "../shell/widgets.js";
import { chatBox } from "../site/chat-box.js";
import { el } from "../site/dom.js";
import { gettext, ngettext } from "../site/i18n.js";
import { heading } from "./heading.js";
import { byId, follow, page } from "./live.js";
import { organiserPanel } from "./organiser.js";
import { ownPart } from "./own-part.js";
import { podium } from "./podium.js";
import { refreshRole, roleEvents } from "./role.js";
import { tabs } from "./tabs.js";
import { localTime } from "./times.js";

/** @import { Row } from "../lobby/types.js" */
/** @import { State } from "./types.js" */

const BOARDS_SHOWN = 8;

const boards = new SmallBoards((ids) => socket.send({ type: "watch", ids }));
const showCards = liveList(byId("boards"), (/** @type {Row} */ row) => boards.card(row, page.game));
const refillRules = refiller(byId("rules"));
const showLog = liveList(
  byId("log"),
  (/** @type {State["facts"]["log"][0]} */ { at, message, note }) =>
    el("li", null, el("small", null, localTime(at)), message, note && el("q", null, note)),
);
const chatPanel = document.getElementById("chat");
const chat =
  chatPanel &&
  chatBox(chatPanel, {
    path: `tournaments/${page.id}/chat`,
    target: { tournament: page.id },
    empty: () => gettext("Everyone on this page can read this. Say hello."),
  });

/** The matches of the leading players. @param {State} state */
function showBoards({ facts, rows, pairings }) {
  const leading = [...new Set(rows.flatMap(({ match }) => match ?? []))];
  const cards = leading.flatMap((id) => {
    const entrants = pairings.find(({ match }) => match === id)?.entrants ?? [];
    const seats = entrants.map((entrant, seat) => {
      const { name, account, bot } = facts.standings[entrant];
      return { side: facts.sides[seat], name, guest: !account && !bot };
    });
    const terms = { game: page.game.name, rules: page.rules, clock: facts.clock, listed: true };
    return seats.length ? [/** @type {Row} */ ({ id, seats, ...terms })] : [];
  });
  showCards(cards.slice(0, BOARDS_SHOWN));
  boards.syncWatched();
}

/** @param {State} state */
function showAbout({ facts }) {
  const { organiser, rules, largest_field, fill_to, log, round, status } = facts;
  const lines = [
    ...rules,
    ngettext(
      "It takes up to %(count)s player.",
      "It takes up to %(count)s players.",
      largest_field,
    ),
    fill_to > 0 && gettext("At the start, bots bring the field up to %(size)s.", { size: fill_to }),
    organiser && gettext("Organised by %(name)s.", { name: organiser }),
  ].filter(Boolean);
  refillRules(lines, () => [
    el(
      "ul",
      null,
      lines.map((line) => el("li", null, line)),
    ),
  ]);
  showLog(log.toReversed());
  for (const link of document.querySelectorAll("[data-once-paired]"))
    link.toggleAttribute("hidden", !round);
  document.querySelector(".event")?.setAttribute("data-status", status);
}

/** Someone who joins on this page did not get the script with it. @param {State} state */
function listenForCalls({ own, facts }) {
  if (own && facts.status !== "finished") import("../site/calls.js");
}

const parts = [
  listenForCalls,
  heading(),
  ownPart(),
  organiserPanel(),
  podium(),
  tabs(),
  showBoards,
  showAbout,
];
/** @type {State | undefined} */
let shown;

function draw() {
  if (shown) for (const part of parts) part(shown);
}

/** @type {import("../shell/socket.js").Socket} */
const socket = follow(
  (state) => {
    shown = state;
    refreshRole(state);
    draw();
  },
  (message) => {
    if (message.type === "board") boards.receive(message);
    chat?.receive(message);
    if (message.type !== "snapshot") return;
    boards.askAgain();
    if (chat) socket.send({ type: "listen" });
  },
);

roleEvents.addEventListener("change", draw);
guardDoubleTaps();
const link = /** @type {HTMLInputElement} */ (byId("link"));
link.addEventListener("focus", () => link.select());
byId("copy").addEventListener("click", () => copyField(link));
byId("print").addEventListener("click", () => print());

import { notifySwitch } from "../shell/parts/notify.js";
import { el } from "../site/dom.js";
import { openChallengeDialog } from "./challenge.js";
import { openCreateDialog } from "./create.js";
import { boards, byId, games, lists } from "./feed.js";
import { liveList } from "./lists.js";
import { matchList, startLobbyPage } from "./page.js";
import { drawRow, postFromButton } from "./rows.js";

/** @import { Person } from "./types.js" */

const LIVE_ROWS = 3;

for (const game of games.values()) {
  const card = document.querySelector(`[data-game="${game.name}"]`);
  card?.querySelector(".cover")?.addEventListener("click", () => openCreateDialog(game, "anyone"));
  for (const button of card?.querySelectorAll("button") ?? []) {
    const { opponent } = button.dataset;
    button.addEventListener("click", () =>
      opponent
        ? openCreateDialog(game, opponent)
        : postFromButton(button, "pairing", { game: game.name }),
    );
    button.disabled = false;
  }
}

/** @param {import("./rows.js").Kind} kind */
const rowList = (kind) => matchList(kind, (row, game) => drawRow(row, game, kind));

/** @param {Person} person */
function drawPerson(person) {
  const { name, handle, bot, guest } = person;
  const profile = { href: `/players/${encodeURIComponent(handle)}` };
  const onclick = () => openChallengeDialog(person);
  return el(
    "li",
    { class: "match-row person" },
    el(
      "p",
      null,
      el(guest ? "span" : "a", guest ? null : profile, el("bdi", null, name)),
      " ",
      (bot || guest) && el("small", null, bot ? "Bot" : "Guest"),
    ),
    el(
      "button",
      { class: "button small", "aria-label": `Challenge ${name}`, onclick },
      "Challenge",
    ),
  );
}

const showTurn = rowList("turn");
const showYours = rowList("yours");
const showOpen = rowList("open");
const showLive = rowList("live");
const showFeatured = matchList("featured", (row, game) => boards.card(row, game));
const showOnline = liveList(byId("online"), drawPerson);

function show() {
  const yours = new Set(lists.yours.map(({ id }) => id));
  const featured = lists.live.filter(({ id }) => id === lists.featured);
  const rest = lists.live.filter(({ id }) => id !== lists.featured && !yours.has(id));
  showTurn(lists.yours.filter((row) => row.your_turn));
  showYours(lists.yours.filter((row) => !row.your_turn));
  showOpen(lists.open.filter(({ id }) => !yours.has(id)));
  showFeatured(featured);
  showLive(rest.slice(0, LIVE_ROWS));
  showOnline(lists.online.filter(({ handle }) => handle !== byId("online").dataset.you));
}

startLobbyPage(show);
notifySwitch(byId("notify")).show(true);
byId("by-name").addEventListener("click", () => openChallengeDialog(""));
byId("by-name").toggleAttribute("disabled", false);

const named = new URLSearchParams(location.search).get("challenge");
if (named) {
  history.replaceState(null, "", location.pathname);
  openChallengeDialog(named);
}

import { notifySwitch } from "../shell/parts/notify.js";
import { el } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { bindCard } from "./cards.js";
import { openChallengeDialog } from "./challenge.js";
import { boards, byId, lists, offered } from "./feed.js";
import { showHousePresets } from "./house-list.js";
import { liveList } from "./lists.js";
import { matchList, startLobbyPage } from "./page.js";
import { drawRow } from "./rows.js";

/** @import { Person } from "./types.js" */

const LIVE_ROWS = 3;

for (const game of offered) bindCard(game);
showHousePresets();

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
      (bot || guest) && el("small", null, bot ? gettext("Bot") : gettext("Guest")),
    ),
    el(
      "button",
      { class: "button small", "aria-label": gettext("Challenge %(name)s", { name }), onclick },
      pgettext("verb", "Challenge"),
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
  const featured = lists.live.find(({ id }) => id === lists.featured) ?? lists.live[0];
  const rest = lists.live.filter((row) => row !== featured && !yours.has(row.id));
  showTurn(lists.yours.filter((row) => row.your_turn));
  showYours(lists.yours.filter((row) => !row.your_turn));
  showOpen(lists.open.filter(({ id }) => !yours.has(id)));
  showFeatured(featured ? [featured] : []);
  showLive(rest.slice(0, LIVE_ROWS));
  showOnline(lists.online.filter(({ handle }) => handle !== byId("online").dataset.you));
}

startLobbyPage(show);
notifySwitch(byId("notify")).show(true);
byId("by-name").addEventListener("click", () => openChallengeDialog(""));
byId("by-name").toggleAttribute("disabled", false);

// The pictures are loaded last, once everything else works.
addEventListener("load", async () => (await import("./clips.js")).showClips(byId("pause-clips")));

const named = new URLSearchParams(location.search).get("challenge");
if (named) {
  history.replaceState(null, "", location.pathname);
  openChallengeDialog(named);
}

import { Socket } from "../shell/socket.js";
import { api } from "../site/http.js";
import { openCreateDialog } from "./create.js";
import { matchList } from "./lists.js";

/** @import { Game, Lists } from "./types.js" */

/** @param {string} id */
const embedded = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "");

/** @type {Game[]} */
const catalogue = embedded("catalogue");
const games = new Map(catalogue.map((game) => [game.name, game]));

for (const game of catalogue) {
  const card = document.querySelector(`[data-game="${game.name}"]`);
  card?.querySelector(".cover")?.addEventListener("click", () => openCreateDialog(game, "anyone"));
  for (const button of card?.querySelectorAll("button") ?? []) {
    button.addEventListener("click", () => openCreateDialog(game, button.dataset.opponent ?? ""));
    button.disabled = false;
  }
}

/** @type {Lists} */
const lists = embedded("lists");
const showYours = matchList("yours", games);
const showOpen = matchList("open", games);
const showLive = matchList("live", games);
const connection = /** @type {HTMLElement} */ (document.getElementById("connection"));
let seq = 0;
let online = false;
let yoursAsked = 0;

function showLists() {
  const yours = new Set(lists.yours.map(({ id }) => id));
  showYours(lists.yours);
  showOpen(lists.open.filter(({ id }) => !yours.has(id)));
  showLive(lists.live.filter(({ id }) => !yours.has(id)));
}

async function refreshYours() {
  const asked = ++yoursAsked;
  // If this fails the old list stands, and the socket's own notice says that the line is down.
  const fresh = await api("GET", "lobby/yours").catch(() => null);
  if (!fresh || asked !== yoursAsked) return;
  lists.yours = fresh.matches;
  showLists();
}

showLists();
// The Back button may bring the page back as it was left, with its buttons still busy.
addEventListener("pageshow", (event) => event.persisted && location.reload());

new Socket("/ws/v1/lobby", {
  seq: () => seq,
  receive(message) {
    if (message.type === "yours") refreshYours();
    if (message.type !== "snapshot") return;
    seq = message.seq;
    lists.open = message.open;
    lists.live = message.live;
    showLists();
  },
  changed({ state, message }) {
    // What happened to your own matches while the line was down went untold.
    if (state === "open" && !online) refreshYours();
    online = state === "open";
    connection.textContent = state === "reconnecting" ? "Reconnecting…" : (message ?? "");
  },
});

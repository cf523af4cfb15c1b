// The page of live matches, each with its small board.

import { boards, byId, games, lists } from "./feed.js";
import { chips } from "./fields.js";
import { matchList, startLobbyPage } from "./page.js";

const titles = [...games.values()].map(({ name, title }) => ({ value: name, title }));
const chosen = new URLSearchParams(location.search).get("game") ?? "";
const filter = chips("Game", [{ value: "", title: "All" }, ...titles], chosen, (game) => {
  history.replaceState(null, "", game ? `?game=${game}` : location.pathname);
  show();
  boards.syncWatched();
});
byId("filter").append(filter.node);

const showCards = matchList("wall", (row, game) => boards.card(row, game));

function show() {
  showCards(lists.live.filter(({ game }) => [game, ""].includes(filter.value())));
}

startLobbyPage(show);

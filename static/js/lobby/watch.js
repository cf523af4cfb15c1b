// The page of live matches, each with its small board.

import { boards, follow, games, lists, part } from "./feed.js";
import { chips } from "./fields.js";
import { liveList } from "./lists.js";

/** @import { Row } from "./types.js" */

const titles = [...games.values()].map(({ name, title }) => ({ value: name, title }));
const chosen = new URLSearchParams(location.search).get("game") ?? "";
const filter = chips("Game", [{ value: "", title: "All" }, ...titles], chosen, (game) => {
  history.replaceState(null, "", game ? `?game=${game}` : location.pathname);
  show();
});
part("filter").append(filter.node);

const showCards = liveList(part("wall"), (/** @type {Row} */ row) => {
  const game = games.get(row.game);
  return game && boards.card(row, game);
});

function show() {
  showCards(lists.live.filter(({ game }) => [game, ""].includes(filter.value())));
  boards.tidy();
}

follow(show);

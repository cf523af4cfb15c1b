// The page of live matches, each with its small board.

import { gettext, ngettext, pgettext } from "../site/i18n.js";
import { boards, byId, games, lists } from "./feed.js";
import { chips } from "./fields.js";
import { matchList, startLobbyPage } from "./page.js";

const titles = [...games.values()].map(({ name, title }) => ({ value: name, title }));
const chosen = new URLSearchParams(location.search).get("game") ?? "";
const filter = chips(
  gettext("Game"),
  [{ value: "", title: pgettext("games", "All") }, ...titles],
  chosen,
  (game) => {
    history.replaceState(null, "", game ? `?game=${game}` : location.pathname);
    show();
    boards.syncWatched();
  },
);
byId("filter").append(filter.node);

const showCards = matchList("wall", (row, game) => boards.card(row, game));

function show() {
  showCards(lists.live.filter(({ game }) => [game, ""].includes(filter.value())));
  explainEmptyList();
}

/** The list can be empty because of the filter, while other games are being played. */
function explainEmptyList() {
  const game = games.get(filter.value())?.title;
  const others = game ? lists.live.length : 0;
  byId("empty-heading").textContent =
    game && others
      ? gettext("Nobody is playing %(game)s", { game })
      : gettext("All is quiet on the walls");
  byId("empty-reason").textContent = others
    ? ngettext(
        "%(count)s match of another game is on.",
        "%(count)s matches of other games are on.",
        others,
      )
    : gettext("Nobody is playing just now. Matches appear here the moment they begin.");
  byId("show-all").hidden = !others;
  byId("start-one").hidden = others > 0;
}

byId("show-all").addEventListener("click", () => {
  const all = filter.node.querySelector("input");
  all?.click();
  all?.focus();
});

startLobbyPage(show);

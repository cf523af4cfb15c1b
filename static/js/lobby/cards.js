// The buttons on each game's card.

import { gettext } from "../site/i18n.js";
import { levelName } from "../site/levels.js";
import { toast } from "../site/toast.js";
import { openCreateDialog } from "./create.js";
import { inviteFriend, openMatch, playComputer, preferredLevel } from "./new-match.js";

/** @import { Game } from "./types.js" */

/** @type {Record<string, (game: Game) => Promise<void> | void>} By each button's `data-way`. */
const WAYS = {
  computer: playComputer,
  friend: inviteFriend,
  quick: (game) => openMatch("pairing", game),
  custom: openCreateDialog,
};

/** @param {Game} game */
export function bindCard(game) {
  const card = /** @type {HTMLElement} */ (document.querySelector(`[data-game="${game.name}"]`));
  card.querySelector(".picture")?.addEventListener("click", () => openCreateDialog(game));
  card
    .querySelector(".level")
    ?.append(gettext("Level: %(level)s", { level: levelName(preferredLevel(game)) }));
  for (const button of card.querySelectorAll("button")) {
    button.addEventListener("click", async () => {
      const opening = WAYS[button.dataset.way ?? ""](game);
      if (!opening) return;
      // A disabled button would lose the focus.
      button.setAttribute("aria-busy", "true");
      await opening.catch((error) => {
        button.removeAttribute("aria-busy");
        toast(error.message);
      });
    });
    button.disabled = false;
  }
}

/** Shows a bot's hint, and leaves the playing of it to the player. */

import { el } from "../site/dom.js";
import { openDialog } from "./dialog.js";
import { rankLabel } from "./ranks.js";

/**
 * @param {import("../shell/types.js").Page} page
 * @param {import("./types.js").State} state
 * @param {import("./controls.js").Controls} controls
 * @param {import("./arranger.js").Arranger} arranger
 * @returns {(actions: import("../shell/types.js").Json[]) => void}
 */
export function createSuggester(page, state, controls, arranger) {
  /** @param {import("./types.js").Draft} pieces */
  function offerSetup(pieces) {
    if (!Object.keys(arranger.draft()).length) {
      arranger.load(pieces);
      return;
    }
    const onclick = () => {
      dialog.close();
      arranger.load(pieces);
    };
    const dialog = openDialog(
      page.stage,
      "Hint",
      el("p", null, "The computer has a whole setup to suggest. It would replace yours."),
      el("footer", null, el("button", { class: "button primary", onclick }, "Use its setup")),
    );
  }

  return ([{ pieces, from, to }]) => {
    if (pieces) return offerSetup(pieces);
    state.hint = { from, to };
    controls.select(from);
    page.announce(`Hint: ${rankLabel(state.board[from]?.rank ?? "")} ${from} to ${to}.`);
  };
}

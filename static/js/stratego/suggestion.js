/** Shows a bot's hint, and leaves the playing of it to the player. */

import { gettext } from "../site/i18n.js";
import { rankLabel } from "./ranks.js";

/**
 * @param {import("../shell/types.js").Page} page
 * @param {import("./types.js").State} state
 * @param {import("./controls.js").Controls} controls
 * @param {import("./setup-editor.js").SetupEditor} editor
 * @returns {(actions: import("../shell/types.js").Json[]) => void}
 */
export function createSuggester(page, state, controls, editor) {
  return ([{ pieces, from, to }]) => {
    if (pieces) {
      editor.load(pieces);
      page.toast(gettext("The computer would set up like this. Undo takes it back."));
      return;
    }
    state.hint = { from, to };
    controls.select(from);
    const rank = rankLabel(state.board[from]?.rank ?? "");
    page.announce(gettext("Hint: %(rank)s %(from)s to %(to)s.", { rank, from, to }));
  };
}

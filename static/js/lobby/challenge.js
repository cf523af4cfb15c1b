// The dialog that challenges a named player or bot account.

import { el, withNodes } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { getPref, setPref } from "../site/prefs.js";
import { clockPicker } from "./clock.js";
import { games, offered } from "./feed.js";
import { chips, field, setOptions } from "./fields.js";
import { formDialog } from "./form-dialog.js";
import { openMatch } from "./new-match.js";

/** @import { Game, Person } from "./types.js" */

/** @param {Game} game @param {boolean} canRate */
function settingsFor(game, canRate) {
  const forTwo = game.presets.filter(({ sides }) => sides.length === 2);
  const presets = (forTwo.length ? forTwo : game.presets).map((p) => ({ ...p, value: p.name }));
  const preset = setOptions(el("select", { name: "preset" }), presets);
  const clock = game.realtime ? null : clockPicker(game.has_setup);
  const stakes = setOptions(el("select", { name: "stakes" }), [
    { value: "", title: gettext("Casual") },
    { value: "rated", title: gettext("Rated") },
  ]);
  const menus = [
    field(gettext("Rules"), preset),
    clock?.menu,
    canRate && field(pgettext("rated or casual", "Stakes"), stakes),
  ];
  return {
    game,
    nodes: [el("div", { class: "field-row" }, menus), clock?.custom ?? ""],
    value: () => ({
      preset: preset.value,
      clock: clock?.value(),
      rated: Boolean(stakes.value),
    }),
  };
}

/** @param {Person | string} whom Someone from the list, or the start of a name to type. */
export function openChallengeDialog(whom) {
  const listed = typeof whom === "string" ? null : whom;
  const canRate = document.querySelector(".lobby[data-account]") !== null && !listed?.guest;
  const name = el("input", {
    name: "to",
    value: listed?.handle ?? whom,
    required: true,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: false,
    autofocus: !whom,
  });
  const titles = offered.map(({ name, title }) => ({ value: name, title }));
  const game = chips(gettext("Game"), titles, getPref("lobby.challenge", ""), () => {
    terms = chooseGame();
  });
  const fields = el("div", { class: "terms" });
  const submit = el(
    "button",
    { class: "button primary", autofocus: !!whom },
    gettext("Send challenge"),
  );
  let terms = chooseGame();

  function chooseGame() {
    const made = settingsFor(/** @type {Game} */ (games.get(game.value())), canRate);
    fields.replaceChildren(...made.nodes);
    return made;
  }

  async function send() {
    const challenge = { to: name.value, seat: "random", spectators: "fair", ...terms.value() };
    setPref("lobby.challenge", game.value());
    await openMatch("challenges", terms.game, challenge);
  }

  formDialog(submit, send, "challenge").open({
    title: listed
      ? withNodes(gettext("Challenge %(name)s"), { name: el("bdi", null, listed.name) })
      : gettext("Challenge a player"),
    fields: [!listed && field(gettext("Account name"), name), game.node, fields],
  });
}

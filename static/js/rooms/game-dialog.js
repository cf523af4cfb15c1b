// The dialog in which the host chooses the next game, its rules and its clock.

import { clockPicker } from "../lobby/clock.js";
import { chips } from "../lobby/fields.js";
import { formDialog } from "../lobby/form-dialog.js";
import { mapPicture } from "../lobby/map-picture.js";
import { optionsEditor } from "../lobby/options.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { page, post } from "./page.js";

/** @import { NextMatch } from "./types.js" */

/** @param {import("../lobby/types.js").Game} game @param {NextMatch} [from] The terms to start from. */
function termsEditor(game, from) {
  const presets = game.presets.map((each) => ({ ...each, value: each.name }));
  const preset = chips(gettext("Rules"), presets, from?.preset ?? "", (name) =>
    picture ? picture.changePreset(name) : options.reset(name),
  );
  // The last map's seed is dropped, or else it would be the only map on offer.
  const { map_seed: _, ...changes } = from?.options ?? {};
  const options = optionsEditor(game, preset.value(), () => picture?.refresh(), changes);
  /** @type {ReturnType<typeof mapPicture> | null} */
  const picture = game.has_maps ? mapPicture(game, options) : null;
  const clock = game.realtime ? null : clockPicker(game.has_setup, from?.clock);
  const clockRow = clock && el("div", { class: "field-row" }, clock.menu);
  const nodes = [
    preset.node,
    options.prominent,
    picture?.node,
    clockRow,
    clock?.custom,
    options.node,
  ];
  return {
    nodes: nodes.filter((node) => !!node),
    async value() {
      return { game: game.name, ...(await (picture ?? options).choice()), clock: clock?.value() };
    },
    destroy: () => picture?.destroy(),
  };
}

/** @param {NextMatch} [next] */
export function openGameDialog(next) {
  const titles = page.games.map(({ name, title }) => ({ value: name, title }));
  const games = chips(gettext("Game"), titles, next?.game ?? "", editGame);
  const cover = el("img", { alt: "", width: 112, height: 63 });
  const submit = el("button", { class: "button primary", autofocus: true }, gettext("Choose"));
  const { dialog, problem, open, close } = formDialog(submit, choose);
  /** @type {ReturnType<typeof termsEditor>} */
  let editor;

  /** @param {string} name */
  function editGame(name) {
    const game = page.games.find((each) => each.name === name) ?? page.games[0];
    editor?.destroy();
    editor = termsEditor(game, next?.game === game.name ? next : undefined);
    cover.src = game.cover;
    problem.textContent = "";
    while (games.node.nextSibling) games.node.nextSibling.remove();
    games.node.after(...editor.nodes);
  }

  async function choose() {
    await post("game", await editor.value());
    close();
  }

  dialog.addEventListener("close", () => editor.destroy());
  open({ title: gettext("The next game"), cover, fields: [games.node] });
  editGame(games.value());
}

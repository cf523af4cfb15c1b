// The dialog in which the host chooses the next game, its rules and its clock.

import { clockPicker } from "../lobby/clock.js";
import { chips } from "../lobby/fields.js";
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
  const choices = el("div", { class: "create-choices" }, games.node);
  const problem = el("p", { class: "problem", role: "alert" });
  const submit = el("button", { class: "button primary", autofocus: true }, gettext("Choose"));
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
    choices.append(...editor.nodes);
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await post("game", await editor.value());
      close();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      submit.disabled = false;
      submit.focus();
    }
  }

  const close = () => dialog.close();
  const dialog = el(
    "dialog",
    { class: "create", "aria-labelledby": "create-title", closedby: "any" },
    el(
      "header",
      null,
      cover,
      el("h2", { id: "create-title" }, gettext("The next game")),
      el("button", { class: "close", "aria-label": gettext("Close"), onclick: close }, "×"),
    ),
    el("form", { onsubmit }, choices, el("footer", null, problem, submit)),
  );
  dialog.addEventListener("close", () => {
    editor.destroy();
    dialog.remove();
  });
  editGame(games.value());
  document.body.append(dialog);
  dialog.showModal();
}

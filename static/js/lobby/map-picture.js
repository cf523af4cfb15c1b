// The map in the create dialog: its picture, a button for another, and the person's saved maps.

import { createSurface } from "../shell/surface.js";
import { el } from "../site/dom.js";
import { api } from "../site/http.js";
import { gettext } from "../site/i18n.js";
import { setPref } from "../site/prefs.js";
import { setOptions } from "./fields.js";
import { loadPreview } from "./previews.js";

/** @typedef {{name: string, map: object}} CustomMap */

/**
 * @typedef {object} Picture As `POST games/NAME/map` answers.
 * @property {number} seed
 * @property {"chosen" | "sample" | "custom"} kind
 * @property {any} view
 * @property {object} map
 * @property {object} pin
 * @property {boolean} varies
 * @property {string[]} notes
 */

/** The pref through which a map goes to the editor. */
export const HANDED_MAP = "maps.handed";
const [RANDOM, LOADED] = ["", "-"];

/** @param {string[]} lines */
const listItems = (lines) => lines.map((line) => el("li", null, line));

/** @param {Picture | null} picture @param {boolean} rated */
function captionFor(picture, rated) {
  if (!picture) return gettext("No picture for these options.");
  if (rated && picture.varies) return gettext("A sample. In a rated match, chance decides.");
  if (picture.kind === "sample") return gettext("A sample. Under fog, the real map stays secret.");
  return picture.varies && Object.keys(picture.pin).length === 0
    ? gettext("You will play on this ground. Under fog, the starts stay secret.")
    : gettext("You will play on this map.");
}

/**
 * Call `refresh` whenever the options change, and `changePreset` in place of `options.reset`.
 * @param {import("./types.js").Game} game
 * @param {ReturnType<typeof import("./options.js").optionsEditor>} options
 * @param {CustomMap} [first] Laid over the options at once.
 */
export function mapPicture(game, options, first) {
  /** @type {Picture | null} */
  let shown = null;
  /** @type {CustomMap | null} It stays when the preset changes. */
  let custom = first ?? null;
  /** @type {{id: string, name: string}[]} */
  let saved = [];
  let chosenId = LOADED;
  /** Settles once the options hold the map that was last chosen. */
  let laying = Promise.resolve();
  /** @type {Error | null} Why they could not take it. No match is made until there is a new picture. */
  let refusal = null;
  let [asked, layings] = [0, 0];
  let rated = false;

  const stage = el("div", { class: "map-stage", role: "img", "aria-label": gettext("The map") });
  const caption = el("p", { class: "hint", role: "status" });
  const notes = el("ul", { class: "hint map-notes" });
  const changes = el("ul", { class: "hint map-changes" });
  const source = el("select", { "aria-label": gettext("Map"), hidden: true, onchange: choose });
  const another = el(
    "button",
    { type: "button", class: "button small", "data-repeat": "", onclick: () => refresh(null) },
    gettext("Another map"),
  );
  const edit = el(
    "a",
    { class: "button small", href: `/maps/new/${game.name}`, hidden: Boolean(first) },
    gettext("Edit map"),
  );
  edit.addEventListener("click", () => setPref(HANDED_MAP, shown?.map ?? null));
  const buttons = el("div", { class: "map-buttons" }, another, edit);
  const node = el(
    "div",
    { class: "map-picture" },
    stage,
    el("div", null, source, buttons, caption),
    notes,
    changes,
  );

  /** @type {import("../shell/types.js").Preview | null | undefined} */
  let preview;
  const surface = createSurface(stage, () => {
    if (shown) preview?.(surface.canvas, shown.view, {});
  });
  loadPreview(game.name)?.then((loaded) => {
    preview = loaded;
    surface.invalidate();
  });

  function listSources() {
    const unsaved = custom && chosenId === LOADED ? [{ value: LOADED, title: custom.name }] : [];
    const choices = [
      { value: RANDOM, title: gettext("Random map") },
      ...unsaved,
      ...saved.map(({ id, name }) => ({ value: id, title: name })),
    ];
    setOptions(source, choices, custom ? chosenId : RANDOM);
    source.hidden = choices.length < 2;
  }

  /** @param {number | null} [seed] Null for another map. */
  async function refresh(seed = shown?.seed) {
    const mine = ++asked;
    stage.ariaBusy = "true";
    /** @type {Picture | null} The dialog says what is wrong with options that make no map. */
    const picture = await api("POST", `games/${game.name}/map`, {
      ...options.choice(),
      seed,
    }).catch(() => null);
    if (mine !== asked) return;
    stage.ariaBusy = "false";
    stage.dataset.kind = picture?.kind ?? "none";
    caption.textContent = captionFor(picture, rated);
    notes.replaceChildren(...listItems(picture?.notes ?? []));
    if (!picture) return;
    [shown, refusal] = [picture, null];
    const name = (options.fromFile() ? null : custom?.name) ?? gettext("Loaded board");
    custom = picture.kind === "custom" ? { name, map: picture.map } : null;
    if (options.fromFile()) chosenId = LOADED;
    if (options.fromFile() || !custom) changes.replaceChildren();
    another.hidden = !picture.varies;
    listSources();
    surface.invalidate();
  }

  /** @param {{preset: string, options?: object}} rules @param {Promise<CustomMap> | CustomMap} wanted */
  function layOver(rules, wanted) {
    const mine = ++layings;
    refusal = null;
    laying = (async () => {
      const chosen = await wanted;
      const laid = await api("POST", "maps/options", {
        game: game.name,
        ...rules,
        map: chosen.map,
      });
      if (mine !== layings) return;
      custom = chosen;
      changes.replaceChildren(...listItems(laid.notes));
      options.reset(rules.preset, laid.options);
    })().catch((error) => {
      if (mine !== layings) return;
      refusal = error;
      caption.textContent = error.message;
    });
  }

  /** @param {string} preset */
  function changePreset(preset) {
    if (custom) layOver({ preset }, custom);
    else options.reset(preset);
  }

  function choose() {
    chosenId = source.value || LOADED;
    if (source.value) return layOver(options.choice(), api("GET", `maps/${source.value}`));
    [custom, refusal, layings] = [null, null, layings + 1];
    options.reset(options.choice().preset);
  }

  /** @param {boolean} now Whether the match is to be rated. */
  function setRated(now) {
    if (now === rated) return;
    rated = now;
    refresh();
  }

  /** The rules, with what makes the match use the map on show. Rejects with an `ApiError`. */
  async function choice() {
    await laying;
    if (refusal) throw refusal;
    const rules = options.choice();
    return { ...rules, options: { ...rules.options, ...shown?.pin } };
  }

  if (first) layOver(options.choice(), first);
  else refresh();
  api("GET", "maps").then(
    ({ maps }) => {
      saved = maps.filter((/** @type {{game: string}} */ each) => each.game === game.name);
      listSources();
    },
    () => {}, // Someone who is not signed in has none.
  );
  return { node, refresh, changePreset, setRated, choice, destroy: surface.destroy };
}

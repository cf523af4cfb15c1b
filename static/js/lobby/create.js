// The dialog that creates a match. It opens ready to send, so a board is one more click away.

import { el } from "../site/dom.js";
import { api } from "../site/http.js";
import { getPref, setPref } from "../site/prefs.js";
import { clockPicker } from "./clock.js";
import { chips, field, humanise, offer } from "./fields.js";
import { optionsEditor } from "./options.js";

/** @typedef {import("./types.js").Game} Game */

const RANDOM_SIDE = { value: "random", title: "Random" };
const SPECTATORS = [
  { value: "full", title: "See all" },
  { value: "fair", title: "No secrets" },
  { value: "none", title: "Not allowed" },
];

/** @param {Game} game */
function opponents(game) {
  return [
    ["anyone", "Anyone", "Your match is listed in the hall, for whoever comes first."],
    ["link", "A friend", "You get a link to send. The match is not listed."],
    game.bots.length > 0 && ["computer", "Computer", "Play starts at once."],
    game.shared_screen && ["screen", "Same screen", "Play side by side on this device."],
  ]
    .filter((choice) => choice !== false)
    .map(([value = "", title = "", description = ""]) => ({ value, title, description }));
}

/**
 * @param {Game} game
 * @param {string} firstOpponent "anyone" or "computer".
 */
export function openCreateDialog(game, firstOpponent) {
  const prefKey = `lobby.${game.name}`;
  const last = getPref(prefKey, { preset: "", level: "" });

  const presets = game.presets.map((each) => ({ ...each, value: each.name }));
  const preset = chips("Rules", presets, last.preset, (name) => options.reset(name));
  const opponent = chips("Opponent", opponents(game), firstOpponent, fitOpponent);
  const options = optionsEditor(game, preset.value(), listSides);
  const clock = game.realtime ? null : clockPicker(game.has_setup);
  const levels = game.bots.map((value) => ({ value, title: humanise(value) }));
  const level = chips("Level", levels, last.level, () => {});
  const side = offer(el("select", { name: "side" }), [RANDOM_SIDE]);
  const sideField = field("Your side", side);
  const spectators = offer(el("select", { name: "spectators" }), SPECTATORS);
  const problem = el("p", { class: "problem", role: "alert" });
  const submit = el("button", { class: "button primary", autofocus: true });
  let sidesAsked = 0;

  function fitOpponent() {
    const kind = opponent.value();
    level.node.hidden = kind !== "computer" || levels.length < 2;
    sideField.hidden = kind === "screen";
    submit.textContent = kind === "anyone" || kind === "link" ? "Create match" : "Start match";
  }

  /** The options decide the sides. Asking for them also finds options that do not go together. */
  async function listSides() {
    const asked = ++sidesAsked;
    try {
      /** @type {{sides: string[]}} */
      const { sides } = await api("POST", `games/${game.name}/sides`, options.choice());
      if (asked !== sidesAsked) return;
      offer(side, [RANDOM_SIDE, ...sides.map((title, seat) => ({ title, value: String(seat) }))]);
      problem.textContent = "";
    } catch (error) {
      if (asked === sidesAsked) problem.textContent = /** @type {Error} */ (error).message;
    }
  }

  /** @param {SubmitEvent} event */
  async function create(event) {
    event.preventDefault();
    if (submit.disabled) return;
    submit.disabled = true;
    const kind = opponent.value();
    try {
      const { id } = await api("POST", "matches", {
        game: game.name,
        ...options.choice(),
        clock: clock?.value(),
        spectators: spectators.value,
        seat: side.value === RANDOM_SIDE.value ? side.value : Number(side.value),
        listed: kind === "anyone" || kind === "computer",
        bot: kind === "computer" ? level.value() : undefined,
        shared_screen: kind === "screen",
      });
      setPref(prefKey, { preset: preset.value(), level: level.value() });
      location.assign(`/matches/${id}`);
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
      el("img", { src: game.cover, alt: "", width: 112, height: 63 }),
      el("h2", { id: "create-title" }, `Play ${game.title}`),
      el("button", { class: "close", "aria-label": "Close", onclick: close }, "×"),
    ),
    el(
      "form",
      { onsubmit: create },
      el(
        "div",
        { class: "create-choices" },
        preset.node,
        opponent.node,
        level.node,
        el("div", { class: "field-row" }, sideField, clock?.menu, field("Spectators", spectators)),
        clock?.custom,
        options.node,
      ),
      el("footer", null, problem, submit),
    ),
  );
  dialog.addEventListener("close", () => dialog.remove());
  fitOpponent();
  listSides();
  document.body.append(dialog);
  dialog.showModal();
}

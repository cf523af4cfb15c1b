// The parts of the form for a new tournament that depend on its game or its format.

import { clockPicker } from "../lobby/clock.js";
import { chips, field, setOptions } from "../lobby/fields.js";
import { house } from "../lobby/house.js";
import { optionsEditor } from "../lobby/options.js";
import { describeClock } from "../shell/wording.js";
import { el } from "../site/dom.js";
import { gettext, ngettext } from "../site/i18n.js";
import { levelField } from "./bot-fields.js";

/** @import { Clock, Game } from "../lobby/types.js" */

/**
 * @typedef {object} FormData What the server says about the terms.
 * @property {Game[]} games
 * @property {{value: string, title: string, description: string, most: number}[]} formats
 * @property {Record<string, string>} scorings
 * @property {number[]} safe_fields By the number of rounds.
 * @property {Clock} clock
 * @property {number} minutes
 * @property {{round: number, arena: number}} breaks
 * @property {number} most_bots
 * @property {{name: number, description: number}} lengths
 */

/** @type {FormData} */
export const data = JSON.parse(document.getElementById("form-data")?.textContent ?? "");

/** @param {string} name @param {Record<string, unknown>} props */
export const numberInput = (name, props) => el("input", { type: "number", name, ...props });
/** @param {HTMLInputElement} input Undefined if it is empty. */
export const numberIn = (input) => (input.value ? input.valueAsNumber : undefined);
/** @param {string} name */
export const tickBox = (name) => el("input", { type: "checkbox", name });

/**
 * The lobby's picker, without "No clock": one player could then stall everyone.
 * @param {Game} game
 * @param {Clock | null} [first]
 */
function tournamentClock(game, first) {
  const picker = clockPicker(game.has_setup, first);
  for (const option of picker.menu.querySelectorAll("option")) {
    if (option.value === "none") option.remove();
    else if (option.text === describeClock(first ?? data.clock)) option.selected = true;
  }
  return picker;
}

/** The club's house presets and then the game's own, if they are for two sides. @param {Game} game */
export function rulesOf(game) {
  const own = game.presets
    .filter(({ sides }) => sides.length === 2)
    .map((each) => ({ ...each, value: each.name, preset: each.name, options: {}, clock: null }));
  const saved = house.presets
    .filter((each) => each.game === game.name && own.some(({ name }) => name === each.preset))
    .map((each) => ({
      ...each,
      value: `house-${each.id}`,
      title: each.name,
      description: gettext("A house preset."),
    }));
  return [...saved, ...own];
}

/** @param {Game} game */
export function gameFields(game) {
  const choices = rulesOf(game);
  const rules = chips(gettext("Rules"), choices, "", showRules);
  const node = el("div", { class: "form-part" }, rules.node);
  /** @type {ReturnType<typeof optionsEditor>} */
  let options;
  /** @type {ReturnType<typeof clockPicker> | undefined} */
  let clock;

  /** The chosen clock stays, unless these rules have their own. @param {string} value */
  function showRules(value) {
    const chosen = choices.find((each) => each.value === value) ?? choices[0];
    options = optionsEditor(game, chosen.preset, () => {}, chosen.options);
    if (!game.realtime && (chosen.clock || !clock)) clock = tournamentClock(game, chosen.clock);
    while (rules.node.nextSibling) rules.node.nextSibling.remove();
    node.append(options.prominent, ...(clock ? [clock.menu, clock.custom] : []), options.node);
  }

  showRules(rules.value());
  const level = levelField(game.bots);
  return {
    game,
    node,
    level: level.node,
    value: () => ({
      game: game.name,
      ...options.choice(),
      clock: clock?.value(),
      bot: level.menu.value || undefined,
    }),
  };
}

/** @param {(format: string) => void} onChange */
export function formatFields(onChange) {
  const choices = data.formats.map((each) => ({
    ...each,
    description: `${each.description} ${ngettext("It takes up to %(count)s player.", "It takes up to %(count)s players.", each.most)}`,
  }));
  const format = chips(gettext("Format"), choices, "swiss", showOwn);
  const most = data.safe_fields.length - 1;
  const rounds = numberInput("swiss_rounds", {
    min: 1,
    max: most,
    placeholder: gettext("To suit the field"),
  });
  const warning = el("p", { class: "hint warning", role: "status" });
  const [double, streaks] = [tickBox("double"), tickBox("streaks")];
  const onDraw = setOptions(el("select", { name: "on_draw" }), [
    { value: "replay", title: gettext("Replay it, up to three matches") },
    { value: "seed", title: gettext("The higher seed goes through") },
  ]);
  const length = numberInput("arena_length", { min: 1, required: true, value: data.minutes });
  const unit = setOptions(el("select", { name: "arena_unit" }), [
    { value: "1", title: gettext("Minutes") },
    { value: "60", title: gettext("Hours") },
    { value: "1440", title: gettext("Days") },
  ]);
  /** @param {...HTMLElement} fields */
  const group = (...fields) => el("fieldset", { class: "form-part" }, fields);
  const groups = {
    swiss: group(el("div", null, field(gettext("Rounds"), rounds), warning)),
    round_robin: group(
      field(gettext("Double round"), double, gettext("Everyone meets twice, once on each side.")),
    ),
    knockout: group(field(gettext("If a match is drawn"), onDraw)),
    arena: group(
      el(
        "div",
        { class: "field-row" },
        field(gettext("Length"), length),
        field(gettext("Unit"), unit),
      ),
      field(gettext("Streaks"), streaks, gettext("After two wins in a row, results count double.")),
    ),
  };

  /** @param {string} chosen */
  function showOwn(chosen) {
    for (const [name, fields] of Object.entries(groups))
      fields.hidden = fields.disabled = name !== chosen;
    onChange(chosen);
  }

  rounds.addEventListener("input", () => {
    const players = rounds.valueAsNumber > 1 && data.safe_fields[rounds.valueAsNumber];
    warning.textContent = players
      ? gettext(
          "With fewer than %(players)s players, new opponents can run out before round %(rounds)s. The tournament then ends early. For a small field, choose a round robin.",
          { players, rounds: rounds.value },
        )
      : "";
    warning.scrollIntoView({ block: "nearest" });
  });
  showOwn(format.value());

  /** @type {Record<string, () => object>} */
  const terms = {
    swiss: () => ({ rounds: numberIn(rounds) }),
    round_robin: () => ({ double: double.checked }),
    knockout: () => ({ on_draw: onDraw.value }),
    arena: () => ({ minutes: length.valueAsNumber * Number(unit.value), streaks: streaks.checked }),
  };
  return {
    nodes: [format.node, ...Object.values(groups)],
    value: () => ({ format: format.value(), ...terms[format.value()]() }),
  };
}

/** The editor's tools, and the settings of the one that is chosen. */

import { el } from "../../site/dom.js";
import { gettext, pgettext } from "../../site/i18n.js";
import { PALETTES } from "../art/palette.js";
import { icon } from "../icons.js";
import { DEEPEST, FULL_CELL, HIGHEST } from "./sheet.js";
import { slot } from "./slots.js";
import { SIDE_NAMES } from "./words.js";

/** @import { Brush, Tool } from "./brush.js" */

/**
 * @typedef {object} ToolFacts
 * @property {string} label
 * @property {{label: string, min: number, max: number, value: number}} [amount]
 * @property {boolean} [wide] It can cover more than one cell.
 * @property {boolean} [owned] What it paints belongs to a side.
 */

const HIGH_GROUND = { hills: gettext("Hills"), forest: gettext("Forest") };

/** @type {Record<Tool, ToolFacts>} In the order of the keys 1 to 7. */
const TOOLS = {
  land: { label: pgettext("ground", "Plain"), wide: true },
  high: {
    label: HIGH_GROUND.hills,
    amount: { label: pgettext("ground", "Level"), min: 1, max: HIGHEST, value: 2 },
    wide: true,
  },
  sea: {
    label: gettext("Sea"),
    amount: { label: gettext("Depth"), min: 1, max: -DEEPEST, value: 1 },
    wide: true,
  },
  town: {
    label: gettext("Town"),
    amount: { label: gettext("Growth"), min: 50, max: 100, value: 75 },
  },
  base: { label: gettext("Base"), owned: true },
  troops: {
    label: gettext("Troops"),
    amount: { label: gettext("Troops"), min: 1, max: FULL_CELL, value: FULL_CELL },
    owned: true,
  },
  erase: { label: gettext("Erase"), wide: true },
};

export function createTools() {
  /** @type {Tool} */
  let tool = "sea";
  /** @type {HTMLInputElement} */
  const slider = slot("amount");
  /** @type {HTMLSelectElement[]} */
  const [side, reach] = [slot("side"), slot("reach")];
  side.append(...SIDE_NAMES.map((name) => new Option(name)));
  const names = /** @type {Tool[]} */ (Object.keys(TOOLS));
  const radios = names.map((name, n) => {
    const props = { type: "radio", name: "tool", "aria-keyshortcuts": String(n + 1) };
    const radio = el("input", { ...props, onchange: () => choose(name) });
    const text = el("span", { dataset: { slot: `tool-${name}` } }, TOOLS[name].label);
    slot("tools").append(el("label", { dataset: { tool: name } }, radio, icon(name), text));
    return radio;
  });

  /** @param {Tool} name */
  function choose(name) {
    tool = name;
    radios[names.indexOf(name)].checked = true;
    show();
  }

  function show() {
    const { amount, wide, owned } = TOOLS[tool];
    slot("amount-field").hidden = !amount;
    slot("reach-field").hidden = !wide;
    slot("side-field").hidden = !owned;
    slot("controls").style.setProperty("--side", PALETTES[side.selectedIndex].colour);
    if (!amount) return;
    Object.assign(slider, { min: amount.min, max: amount.max, value: amount.value });
    slider.ariaLabel = slot("amount-label").textContent = amount.label;
    slot("amount-value").textContent = amount.value;
  }

  slider.addEventListener("input", () => {
    Object.assign(TOOLS[tool].amount ?? {}, { value: slider.valueAsNumber });
    show();
  });
  side.addEventListener("change", show);
  choose(tool);

  return {
    /** @returns {Brush} */
    brush: () => ({
      tool,
      amount: TOOLS[tool].amount?.value ?? 0,
      seat: side.selectedIndex,
      reach: TOOLS[tool].wide ? Number(reach.value) : 0,
    }),
    /** @param {"hills" | "forest"} relief */
    showRelief(relief) {
      const text = slot("tool-high");
      text.textContent = HIGH_GROUND[relief];
      text.previousElementSibling.replaceWith(icon(relief === "forest" ? "forest" : "high"));
    },
    /** @type {Record<string, () => void>} By key. */
    shortcuts: {
      ...Object.fromEntries(names.map((name, n) => [n + 1, () => choose(name)])),
      s() {
        side.selectedIndex = (side.selectedIndex + 1) % side.length;
        show();
      },
    },
  };
}

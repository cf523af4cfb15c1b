import { describeClock } from "../shell/wording.js";
import { el } from "../site/dom.js";
import { field, setOptions } from "./fields.js";

/** @typedef {import("./types.js").Clock} Clock */

const SETUP_MINUTES = 5;
/** Minutes for each side, and seconds added by each move. */
const USUAL = [
  [3, 2],
  [5, 3],
  [10, 5],
  [20, 10],
];
const DAYS = [1, 3, 7];

/**
 * The create dialog's clock: a menu of the usual ones, and the fields that "Custom" brings out.
 * @param {boolean} hasSetup
 */
export function clockPicker(hasSetup) {
  /** @type {(name: string, min: number, max: number, value: number) => HTMLInputElement} */
  const number = (name, min, max, value) =>
    el("input", { type: "number", required: true, name, min, max, value });
  const base = number("base", 1, 180, 10);
  const increment = number("increment", 0, 180, 5);
  const setup = number("setup", 1, 60, SETUP_MINUTES);
  const custom = el(
    "fieldset",
    { class: "field-row", hidden: true, disabled: true },
    field("Minutes each", base),
    field("Seconds added a move", increment),
    hasSetup && field("Minutes to set up", setup),
  );

  /** @type {(minutes?: number, seconds?: number, setupMinutes?: number) => Clock} */
  const clock = (minutes = 0, seconds = 0, setupMinutes = SETUP_MINUTES) => ({
    base: minutes * 60,
    increment: seconds,
    ...(hasSetup && { setup: setupMinutes * 60 }),
  });
  /** @type {Clock[]} */
  const usual = [
    ...USUAL.map(([minutes, seconds]) => clock(minutes, seconds)),
    ...DAYS.map((days) => ({ days })),
  ];
  const menu = setOptions(el("select", { name: "clock" }), [
    { value: "none", title: "No clock" },
    ...usual.map((each, index) => ({ value: String(index), title: describeClock(each) })),
    { value: "custom", title: "Custom…" },
  ]);
  menu.addEventListener("change", () => {
    custom.hidden = custom.disabled = menu.value !== "custom";
  });

  return {
    menu: field("Clock", menu),
    custom,
    /** @returns {Clock | undefined} */
    value: () =>
      menu.value === "custom"
        ? clock(base.valueAsNumber, increment.valueAsNumber, setup.valueAsNumber)
        : usual[Number(menu.value)],
  };
}

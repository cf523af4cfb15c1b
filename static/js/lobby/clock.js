import { describeClock } from "../shell/wording.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { field, setOptions } from "./fields.js";
import { house } from "./house.js";

/** @typedef {import("./types.js").Clock} Clock */

const SETUP_MINUTES = 5;
/**
 * Minutes for each side, and the seconds that each move earns.
 * @type {[minutes: number, seconds: number, kind: string][]}
 */
const USUAL = [
  [3, 2, "increment"],
  [5, 3, "increment"],
  [10, 5, "increment"],
  [12, 4, "delay"], // The Stratego federation's.
  [20, 10, "increment"],
];
const DAYS = [1, 3, 7];

/**
 * The create dialog's clock: a menu of the house's and the usual ones, and the fields that "Custom"
 * brings out.
 * @param {boolean} hasSetup
 * @param {Clock | null} [first] The one to start on.
 */
export function clockPicker(hasSetup, first) {
  /** @type {(name: string, min: number, max: number, value: number) => HTMLInputElement} */
  const number = (name, min, max, value) =>
    el("input", { type: "number", required: true, name, min, max, value });
  const base = number("base", 1, 180, 10);
  const increment = number("increment", 0, 180, 5);
  const kind = setOptions(el("select", { name: "clock_kind" }), [
    { value: "increment", title: gettext("Increment") },
    { value: "delay", title: gettext("Delay") },
  ]);
  const setup = number("setup", 1, 60, SETUP_MINUTES);
  const custom = el(
    "fieldset",
    { class: "field-row", hidden: true, disabled: true },
    field(gettext("Minutes each"), base),
    field(gettext("Seconds a move"), increment),
    field(gettext("Given as"), kind),
    hasSetup && field(gettext("Setup minutes"), setup),
  );

  /** @type {(minutes: number, seconds: number, kind: string, setupMinutes?: number) => Clock} */
  const clock = (minutes, seconds, kind, setupMinutes = SETUP_MINUTES) => ({
    base: minutes * 60,
    [kind]: seconds,
    ...(hasSetup && { setup: setupMinutes * 60 }),
  });
  /** @type {Clock[]} */
  const usual = [
    ...[first, ...house.presets.map((saved) => saved.clock)].filter((each) => !!each),
    ...USUAL.map((terms) => clock(...terms)),
    ...DAYS.map((days) => ({ days })),
  ].filter(
    (each, index, all) =>
      all.findIndex((other) => describeClock(other) === describeClock(each)) === index,
  );
  const menu = setOptions(el("select", { name: "clock" }), [
    { value: "none", title: gettext("No clock") },
    ...usual.map((each, index) => ({ value: String(index), title: describeClock(each) })),
    { value: "custom", title: gettext("Custom…") },
  ]);
  if (first) menu.value = "0";
  menu.addEventListener("change", () => {
    custom.hidden = custom.disabled = menu.value !== "custom";
  });

  return {
    menu: field(gettext("Clock"), menu),
    custom,
    /** @returns {Clock | undefined} */
    value: () =>
      menu.value === "custom"
        ? clock(base.valueAsNumber, increment.valueAsNumber, kind.value, setup.valueAsNumber)
        : usual[Number(menu.value)],
  };
}

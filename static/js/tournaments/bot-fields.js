// How far bots fill the field, and how well they play.

import { field, setOptions } from "../lobby/fields.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { levelName } from "../site/levels.js";

/** @param {number} most @param {number} [chosen] */
export function fillField(most, chosen = 0) {
  const sizes = Array.from({ length: most - 1 }, (_, index) => String(index + 2));
  const choices = [
    { value: "0", title: gettext("No bots") },
    ...sizes.map((size) => ({ value: size, title: gettext("Up to %(size)s players", { size }) })),
  ];
  const menu = setOptions(el("select", { name: "fill_to" }), choices, String(chosen));
  return { menu, node: field(gettext("Fill with bots"), menu) };
}

/** @param {string[]} levels @param {string} [chosen] */
export function levelField(levels, chosen = "easy") {
  const choices = levels.map((value) => ({ value, title: levelName(value) }));
  const menu = setOptions(el("select", { name: "bot" }), choices, chosen);
  return { menu, node: field(gettext("Level of the bots"), menu) };
}

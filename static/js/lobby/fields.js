import { el } from "../site/dom.js";

/** @typedef {{value: string, title: string, description?: string}} Choice */

/**
 * A labelled control. The hint describes it without becoming part of its name.
 * @param {string} title
 * @param {HTMLInputElement | HTMLSelectElement} control It must have a `name`.
 * @param {string} [hint]
 */
export function field(title, control, hint) {
  control.id = `field-${control.name}`;
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  return el(
    "div",
    { class: "field" },
    el("label", { for: control.id }, title),
    control,
    hint && el("small", { id: `${control.id}-hint` }, hint),
  );
}

/**
 * Replace a select's choices, keeping `value` chosen if it is among them.
 * @param {HTMLSelectElement} select
 * @param {Choice[]} choices
 * @param {string} [value]
 */
export function setOptions(select, choices, value = select.value) {
  select.replaceChildren(
    ...choices.map((each) => new Option(each.title, each.value, false, each.value === value)),
  );
  return select;
}

/**
 * A row of radio buttons drawn as chips, with the chosen one's description below.
 * @param {string} title
 * @param {Choice[]} choices
 * @param {string} initial Falls back to the first choice.
 * @param {(value: string) => void} onChange
 */
export function chips(title, choices, initial, onChange) {
  let chosen = choices.find((choice) => choice.value === initial) ?? choices[0];
  const hint = el("p", { class: "hint", "aria-live": "polite" }, chosen?.description);
  const buttons = choices.map((choice) => {
    const onchange = () => {
      chosen = choice;
      hint.textContent = choice.description ?? "";
      onChange(choice.value);
    };
    const radio = el("input", { type: "radio", name: title, checked: choice === chosen, onchange });
    return el("label", null, radio, choice.title);
  });
  const legend = el("legend", null, title);
  return {
    node: el("fieldset", null, legend, el("div", { class: "chips" }, buttons), hint),
    value: () => chosen?.value ?? "",
  };
}

/**
 * "free_for_all" as "Free for all".
 * @param {unknown} name
 */
export function humanise(name) {
  const words = String(name).replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

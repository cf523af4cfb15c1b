// A form for any game's options, made from their JSON Schema.

import { el } from "../site/dom.js";
import { field, humanise, offer } from "./fields.js";

/** @typedef {Record<string, any>} Schema */

/**
 * A field for each boolean, number and enum. Other options, and hidden ones, have none.
 * @param {Schema} schema
 * @param {Record<string, any>} values
 * @param {(name: string, value: unknown) => void} onChange
 */
export function schemaFields(schema, values, onChange) {
  return Object.entries(schema.properties ?? {}).flatMap(([name, own]) => {
    const property = { ...schema.$defs?.[own.$ref?.split("/").pop()], ...own };
    if (property.hidden) return [];
    const input = control(property, values[name], (value) => onChange(name, value));
    if (!input) return [];
    input.name = `option-${name}`;
    return [field(own.title ?? humanise(name), input, own.description)];
  });
}

/**
 * @param {Schema} property
 * @param {any} value
 * @param {(value: unknown) => void} set
 */
function control(property, value, set) {
  if (property.enum) {
    /** @type {unknown[]} */
    const members = property.enum;
    const select = el("select", { onchange: () => set(members[select.selectedIndex]) });
    const choices = members.map((member) => ({ value: String(member), title: humanise(member) }));
    return offer(select, choices, String(value));
  }
  if (property.type === "boolean") {
    const box = el("input", { type: "checkbox", checked: value });
    box.addEventListener("change", () => set(box.checked));
    return box;
  }
  if (property.type === "integer" || property.type === "number") {
    const input = el("input", {
      type: "number",
      required: true,
      min: property.minimum,
      max: property.maximum,
      step: property.type === "integer" ? 1 : "any",
      value,
    });
    input.addEventListener("change", () => input.validity.valid && set(input.valueAsNumber));
    return input;
  }
  return null;
}

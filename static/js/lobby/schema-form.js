// A form for any game's options, made from their JSON Schema.
//
// Beside the standard keywords, a property may say `hidden` (it has no field), `prominent` (its
// field is not behind "More options"), `group` (the heading that it goes under), `suggested` (its
// value when it is switched on) and `labels` (words for some of its values, by value).

import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { field, humanise, setOptions } from "./fields.js";

/** @typedef {Record<string, any>} Schema */
/** @typedef {(value: any) => void} Setter */
/** @typedef {{node: HTMLElement, group: string, prominent: boolean}} OptionField */

/**
 * A field for each option that is not hidden.
 * @param {Schema} schema
 * @param {Record<string, any>} values
 * @param {(name: string, value: unknown) => void} onChange
 * @returns {OptionField[]}
 */
export function schemaFields(schema, values, onChange) {
  /** @param {Schema} own A property, with what it refers to. @returns {Schema} */
  function resolve(own) {
    const { title, description, ...shared } = schema.$defs?.[own.$ref?.split("/").pop()] ?? {};
    return { ...shared, ...own };
  }

  /** What a value starts as when it is switched on or added. @param {Schema} property */
  function initial(property) {
    const parts = Object.entries(property.properties ?? {});
    /** @type {Record<string, unknown>} */
    const empty = { boolean: false, string: "", array: [] };
    /** @type {unknown} */
    const plain =
      property.type === "object"
        ? Object.fromEntries(parts.map(([key, part]) => [key, initial(resolve(part))]))
        : (empty[property.type] ?? property.minimum ?? 1);
    return property.suggested ?? property.default ?? property.enum?.[0] ?? plain;
  }

  /**
   * @param {string} name
   * @param {string} title
   * @param {Schema} property
   * @param {any} value
   * @param {Setter} set
   * @returns {HTMLElement | null}
   */
  function build(name, title, property, value, set) {
    const { anyOf, description, ...rest } = property;
    /** @type {Schema[]} */
    const kinds = anyOf ?? [];
    if (kinds.length === 2 && kinds.some(({ type }) => type === "null")) {
      const inner = resolve({ ...kinds.find(({ type }) => type !== "null"), ...rest });
      let kept = value ?? initial(inner);
      const control = build(
        name,
        gettext("%(option)s: value", { option: title }),
        inner,
        kept,
        (next) => {
          kept = next;
          set(kept);
        },
      );
      const flip = (/** @type {boolean} */ on) => set(on ? kept : null);
      return control && switchable(name, title, description, control, value !== null, flip);
    }
    if (property.type === "array" && property.items) return list(name, title, property, value, set);
    if (property.properties) {
      let whole = value;
      const parts = fieldsOf(name, property, value, (key, part) => {
        whole = { ...whole, [key]: part };
        set(whole);
      });
      const nodes = parts.map(({ node }) => node);
      return section(title, description, el("div", { class: "option-fields" }, nodes));
    }
    const input = scalar(property, value, set);
    if (input) input.name = name;
    return input && field(title, input, description);
  }

  /** A row of fields that can be made longer and shorter. @type {typeof build} */
  function list(name, title, property, value, set) {
    const item = resolve(property.items);
    const { minItems = 0, maxItems = Infinity } = property;
    /** @type {unknown[]} */
    let items = value;
    const row = el("div", { class: "option-list" });
    /** @param {string} label @param {() => unknown[]} next */
    const resizer = (label, next) => {
      const onclick = () => {
        items = next();
        draw();
        set(items);
      };
      const props = { type: "button", class: "button small", "aria-label": `${title}: ${label}` };
      return el("button", { ...props, onclick }, label);
    };
    const more = resizer(gettext("Add"), () => [...items, initial(item)].slice(0, maxItems));
    const fewer = resizer(gettext("Remove"), () =>
      items.slice(0, Math.max(items.length - 1, minItems)),
    );

    function draw() {
      const members = items.map((member, n) =>
        build(`${name}-${n}`, `${title} ${n + 1}`, item, member, (next) => {
          items = items.with(n, next);
          set(items);
        }),
      );
      row.replaceChildren(...members.filter((member) => member !== null));
    }

    draw();
    const buttons = minItems < maxItems && el("div", { class: "option-resize" }, more, fewer);
    return section(title, property.description, row, buttons);
  }

  /**
   * @param {string} prefix
   * @param {Schema} parent
   * @param {Record<string, any>} given
   * @param {(name: string, value: unknown) => void} changed
   * @returns {OptionField[]}
   */
  function fieldsOf(prefix, parent, given, changed) {
    return Object.entries(parent.properties ?? {}).flatMap(([key, own]) => {
      const property = resolve(own);
      if (property.hidden) return [];
      const title = property.title ?? humanise(key);
      const node = build(`${prefix}-${key}`, title, property, given[key], (to) => changed(key, to));
      const { group = "", prominent = false } = property;
      return node ? [{ node, group, prominent }] : [];
    });
  }

  return fieldsOf("option", schema, values, onChange);
}

/** @param {string} title @param {string | undefined} hint @param {...(Node | false)} content */
function section(title, hint, ...content) {
  const about = hint && el("p", { class: "hint" }, hint);
  return el("fieldset", { class: "option-section" }, el("legend", null, title), content, about);
}

/**
 * An option that can be off: a tick box, and its control while it is on.
 * @param {string} name
 * @param {string} title
 * @param {string | undefined} hint
 * @param {HTMLElement} control
 * @param {boolean} on
 * @param {(on: boolean) => void} flip
 */
function switchable(name, title, hint, control, on, flip) {
  const box = el("input", { type: "checkbox", name: `${name}-on`, checked: on });
  const holder = el("fieldset", { class: "option-value", hidden: !on, disabled: !on }, control);
  box.addEventListener("change", () => {
    holder.hidden = holder.disabled = !box.checked;
    flip(box.checked);
  });
  return el("div", { class: "option-switch" }, field(title, box, hint), holder);
}

/** @param {Schema} property @param {any} value @param {Setter} set */
function scalar(property, value, set) {
  const { type, minimum: min, maximum: max, labels = {} } = property;
  const counted = property.prominent && type === "integer" && max - min < 20;
  /** @type {unknown[] | undefined} */
  const members = counted
    ? Array.from({ length: max - min + 1 }, (_, n) => min + n)
    : property.enum;
  if (members) {
    const select = el("select", { onchange: () => set(members[select.selectedIndex]) });
    const choices = members.map(String).map((key) => ({
      value: key,
      title: labels[key] ?? humanise(key),
    }));
    return setOptions(select, choices, String(value));
  }
  if (type === "boolean") {
    const box = el("input", { type: "checkbox", checked: value });
    box.addEventListener("change", () => set(box.checked));
    return box;
  }
  if (type === "integer" || type === "number") {
    const step = type === "integer" ? 1 : "any";
    const input = el("input", { type: "number", required: true, min, max, step, value });
    input.addEventListener("change", () => input.validity.valid && set(input.valueAsNumber));
    return input;
  }
  if (type !== "string") return null;
  const text = el("input", { type: "text", maxLength: property.maxLength, value });
  text.addEventListener("change", () => set(text.value));
  return text;
}

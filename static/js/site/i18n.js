// Text in the page's language. Pass string literals, so that `make messages` finds them.

import { numberText } from "./format.js";

/** @typedef {Record<string, string | number>} Values What `%(name)s` placeholders stand for. */

/**
 * @typedef {object} Catalog
 * @property {(template: string) => string} gettext
 * @property {(singular: string, plural: string, count: number) => string} ngettext
 * @property {(context: string, template: string) => string} pgettext
 */

/** @type {Catalog} */
const ENGLISH = {
  gettext: (template) => template,
  ngettext: (singular, plural, count) => (count === 1 ? singular : plural),
  pgettext: (_context, template) => template,
};

/** Django's catalogue runs before any module. English pages do not load one. */
const catalog = /** @type {{django?: Catalog}} */ (globalThis).django ?? ENGLISH;

/**
 * `gettext("%(name)s resigned.", { name })`
 * @param {string} template
 * @param {Values} [values]
 */
export function gettext(template, values) {
  return fill(catalog.gettext(template), values);
}

/**
 * `ngettext("%(count)s move", "%(count)s moves", 3)`. The number is the value `count`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(singular, plural, count, values) {
  return fill(catalog.ngettext(singular, plural, count), { ...values, count });
}

/**
 * `pgettext("result", "Draw")`. The context tells apart the meanings of one English word.
 * @param {string} context
 * @param {string} template
 * @param {Values} [values]
 */
export function pgettext(context, template, values) {
  return fill(catalog.pgettext(context, template), values);
}

/**
 * As in Python, `%%` is a percent sign in a template that has values. A number gets the
 * language's decimal sign. A placeholder without a value stays, for `withNodes`.
 * @param {string} template
 * @param {Values} [values]
 */
function fill(template, values) {
  if (!values) return template;
  return template.replace(/%%|%\((\w+)\)s/g, (placeholder, name) => {
    const value = name ? (values[name] ?? placeholder) : "%";
    return typeof value === "number" && value % 1 ? numberText(value) : String(value);
  });
}

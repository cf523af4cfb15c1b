/** Numbers, lists and times for people: in the page's language, and the browser's time zone. */

export const LANGUAGE = document.documentElement.lang || "en";

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const numberText = (value, options) => value.toLocaleString(LANGUAGE, options);

/** 0.25 as "25%". @param {number} share */
export const percentText = (share) => numberText(share, { style: "percent" });

/** As "2d" or "5h". @param {number} value @param {"day" | "hour"} unit */
export const unitText = (value, unit) =>
  numberText(value, { style: "unit", unit, unitDisplay: "narrow" });

/**
 * "A, B, and C", or with the type `unit`, "A, B, C".
 * @param {string[]} items
 * @param {Intl.ListFormatType} [type]
 */
export const listText = (items, type) => new Intl.ListFormat(LANGUAGE, { type }).format(items);

/** @param {string | Date} moment @param {Intl.DateTimeFormatOptions} [options] */
export const dateText = (moment, options) => new Date(moment).toLocaleString(LANGUAGE, options);

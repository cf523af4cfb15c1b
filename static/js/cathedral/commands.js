/** Typed moves and questions. */

import { isOneOf, lookUp, typedWords } from "../shell/textboard.js";
import { listText } from "../site/format.js";
import { gettext, pgettext } from "../site/i18n.js";
import { describeSquare, FACINGS, NAMES, SIDES, scoreText } from "./words.js";

export const COMMANDS = {
  // Translators: Each typed command is one word, and is not the name of a building.
  buildings: pgettext("typed Cathedral command", "buildings"),
  score: pgettext("typed Cathedral command", "score"),
  fill: pgettext("typed Cathedral command", "fill"),
};
// Translators: Words that a typed move may hold and that mean nothing: "the inn facing north on A3".
const SKIPPED = `the facing on at ${pgettext("skipped when typed", "the facing on at")}`.split(" ");
const HELP = gettext(
  // Translators: The placeholders are a building, a facing and the typed commands, as you
  // translated them. Keep INnA3.
  "Type a move like “INnA3” or “%(inn)s %(north)s A3”, “A3” to read that square, “%(inn)s” to hear where it fits, “%(buildings)s”, “%(score)s” or “%(fill)s”.",
  { ...COMMANDS, inn: NAMES.IN, north: FACINGS.n },
);
const NOTATION = new RegExp(`^[wb]?(${Object.keys(NAMES).join("|")})([nesw])(?=[a-z]\\d)`, "i");
const MOST_LISTED = 12;

/** The English names can be typed in every language. They are in the order of the codes. */
const ENGLISH_NAMES =
  "cathedral academy tower castle infirmary abbey manor square bridge inn stable tavern".split(" ");
const ENGLISH_FACINGS = ["north", "east", "south", "west"];

/** @param {string} word */
const buildingOf = (word) => lookUp(NAMES, word) ?? Object.keys(NAMES)[ENGLISH_NAMES.indexOf(word)];

/** By its name, its letter in the notation, or its name's first letter. @param {string} word */
const facingOf = (word) =>
  lookUp(FACINGS, ENGLISH_FACINGS.includes(word) ? word[0] : word) ??
  Object.keys(FACINGS).find((key) => isOneOf(word, [FACINGS[key][0]]));

/** A line's building, facing, square and other words, in any order and letter case. @param {string} text */
function parse(text) {
  const line = text.toLowerCase().replace(NOTATION, "$1 $2 ");
  /** @type {{building?: string, facing?: string, square?: string, rest: string[]}} */
  const parts = { rest: [] };
  for (const word of typedWords(line)) {
    if (!parts.building && buildingOf(word)) parts.building = buildingOf(word);
    else if (!parts.facing && facingOf(word)) parts.facing = facingOf(word);
    else if (!parts.square && /^[a-j](10|[1-9])$/.test(word)) parts.square = word.toUpperCase();
    else if (!isOneOf(word, SKIPPED)) parts.rest.push(lookUp(COMMANDS, word) ?? word);
  }
  return parts;
}

/**
 * @param {import("../shell/types.js").Page} page
 * @param {import("./types.js").State} state
 * @param {import("./hand.js").Hand} hand
 * @returns {(text: string) => Promise<boolean>} Carries out a line, or says what can be typed.
 */
export function createCommands(page, state, hand) {
  /** @param {string} building */
  function places(building) {
    if (!state.myTurn) return gettext("It is not your turn.");
    const facings = Object.entries(state.frame.view.legal?.[building] ?? {});
    const lines = facings.map(([facing, squares]) => {
      const more = squares.length - MOST_LISTED;
      const listed = `${FACINGS[facing]} ${squares.slice(0, MOST_LISTED).join(", ")}`;
      // Translators: listed is a facing and some squares, such as "north A1, A2, A3".
      return more > 0 ? gettext("%(listed)s and %(more)s more", { listed, more }) : listed;
    });
    if (lines.length) return `${NAMES[building]}: ${lines.join("; ")}.`;
    return gettext("%(building)s: you cannot place one.", { building: NAMES[building] });
  }

  /** @param {number} seat */
  function stock(seat) {
    const held = Object.entries(state.frame.view.stock[seat]).filter(([, count]) => count);
    const names = held.map(([code, count]) => `${NAMES[code]}${count > 1 ? ` ×${count}` : ""}`);
    const side = SIDES[seat];
    return names.length
      ? `${side}: ${listText(names, "unit")}.`
      : gettext("%(side)s: nothing left.", { side });
  }

  /** @param {ReturnType<typeof parse>} parts */
  function answer({ building, square, rest }) {
    if (String(rest) === "buildings") return `${stock(0)} ${stock(1)}`;
    if (String(rest) === "score") return scoreText(state.frame.view.scores);
    if (rest.length) return undefined;
    return building ? places(building) : square && `${square}, ${describeSquare(state, square)}`;
  }

  return async (text) => {
    const parts = parse(text);
    const { building, facing = "n", square, rest } = parts;
    if (building && square && !rest.length) return hand.send({ building, facing, square });
    if (String(rest) === "fill") return hand.fill();
    const said = answer(parts);
    page.toast(said ?? HELP);
    return said !== undefined;
  };
}

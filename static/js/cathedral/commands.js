/** Typed moves and questions. */

import { describeSquare, FACINGS, NAMES, SIDES, scoreText } from "./words.js";

const HELP =
  "Type a move like “INnA3” or “inn north A3”, “A3” to read that square, “inn” to hear where it " +
  "fits, “buildings”, “score” or “fill”.";
const NOTATION = new RegExp(`^[wb]?(${Object.keys(NAMES).join("|")})([nesw])(?=[a-z]\\d)`, "i");
const MOST_LISTED = 12;

/** The key of `names` that a word spells, or stands for. @param {Record<string, string>} names @param {string} word */
function lookUp(names, word) {
  return Object.keys(names).find((key) => [key, names[key]].some((n) => n.toLowerCase() === word));
}

/** A line's building, facing, square and other words, in any order and letter case. @param {string} text */
function parse(text) {
  const line = text.toLowerCase().replace(NOTATION, "$1 $2 ");
  /** @type {{building?: string, facing?: string, square?: string, rest: string[]}} */
  const parts = { rest: [] };
  for (const word of line.match(/[a-z0-9]+/g) ?? []) {
    if (!parts.building && lookUp(NAMES, word)) parts.building = lookUp(NAMES, word);
    else if (!parts.facing && lookUp(FACINGS, word)) parts.facing = lookUp(FACINGS, word);
    else if (!parts.square && /^[a-j](10|[1-9])$/.test(word)) parts.square = word.toUpperCase();
    else if (!["the", "facing", "on", "at"].includes(word)) parts.rest.push(word);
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
    if (!state.myTurn) return "It is not your turn.";
    const facings = Object.entries(state.frame.view.legal?.[building] ?? {});
    const lines = facings.map(([facing, squares]) => {
      const more = squares.length > MOST_LISTED ? ` and ${squares.length - MOST_LISTED} more` : "";
      return `${FACINGS[facing]} ${squares.slice(0, MOST_LISTED).join(", ")}${more}`;
    });
    return `${NAMES[building]}: ${lines.join("; ") || "you cannot place one"}.`;
  }

  /** @param {number} seat */
  function stock(seat) {
    const held = Object.entries(state.frame.view.stock[seat]).filter(([, count]) => count);
    const names = held.map(([code, count]) => `${NAMES[code]}${count > 1 ? ` ×${count}` : ""}`);
    return `${SIDES[seat]}: ${names.join(", ") || "nothing left"}.`;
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

/** Everything that the page says of a game of Cathedral. */

import { gettext } from "../site/i18n.js";
import { ghostOf, pieceOn, townOf } from "./state.js";

/** @import { Piece, PlaceEvent, State, View } from "./types.js" */

export const SIDES = ["Light", "Dark"];

/** @type {Record<string, string>} Largest first, as the trays show them. */
export const NAMES = {
  CA: "Cathedral",
  AC: "Academy",
  TO: "Tower",
  CS: "Castle",
  IF: "Infirmary",
  AB: "Abbey",
  MA: "Manor",
  SQ: "Square",
  BR: "Bridge",
  IN: "Inn",
  ST: "Stable",
  TA: "Tavern",
};

/** @type {Record<string, string>} */
export const FACINGS = { n: "north", e: "east", s: "south", w: "west" };

const list = new Intl.ListFormat("en");

/** @param {number} count */
export function squaresText(count) {
  return `${count} ${count === 1 ? "square" : "squares"}`;
}

/** @param {Piece} piece */
function owned({ building, seat }) {
  return building === "CA" ? "the Cathedral" : `${SIDES[seat ?? 0]}’s ${NAMES[building]}`;
}

/** @param {PlaceEvent} event */
export function captureText({ seat, captured }) {
  return `${SIDES[seat]} captures ${list.format(captured.map(owned))}.`;
}

/** @param {PlaceEvent} event */
function describePlace(event) {
  const { seat, building, squares, captured, claimed, facing, square, move } = event;
  const spoken = [
    `${SIDES[seat]} builds the ${NAMES[building]} on ${squares.join(", ")}.`,
    captured.length > 0 && captureText(event),
    claimed.length > 0 && `${SIDES[seat]} claims ${squaresText(claimed.length)}.`,
  ];
  const placed = { building: NAMES[building], square, facing: FACINGS[facing] };
  const taken = list.format(captured.map((piece) => NAMES[piece.building]));
  const text = taken
    ? gettext("%(building)s %(square)s %(facing)s, captures %(taken)s", { ...placed, taken })
    : gettext("%(building)s %(square)s %(facing)s", placed);
  return { text, spoken: spoken.filter(Boolean).join(" "), seat, move };
}

/** @type {import("../shell/types.js").GameUi["describe"]} */
export function describeEvent(event) {
  const { type, seat, scores } = event;
  if (type === "place") return describePlace(/** @type {any} */ (event));
  if (type === "interval") return { text: `First game over. ${scoreText(scores)}` };
  if (type === "fill") return { text: `${SIDES[seat]} fills in the rest`, seat, aside: true };
  if (type !== "skip") return null;
  return { text: `${SIDES[seat]} has no room and is skipped`, seat, aside: true };
}

/** @param {number[]} scores */
export function scoreText([light, dark]) {
  return `Squares left: Light\u00a0${light}, Dark\u00a0${dark}.`;
}

/** @param {string} reason @param {View | undefined} view The last view, if it has been seen. */
export function endingText(reason, view) {
  if (reason !== "fewer_squares" && reason !== "equal_squares") return undefined;
  if (!view) return "Neither side can build, so the squares left decide.";
  const why = view.game > 1 ? "Both games are played." : "Neither side can build.";
  return `${why} ${scoreText(view.scores)}`;
}

/** @param {State} state @param {string} square */
export function describeSquare(state, square) {
  const piece = pieceOn(state, square);
  if (piece) return owned(piece);
  const owner = townOf(state).territory.findIndex((squares) => squares.includes(square));
  return owner < 0 ? "empty" : `${SIDES[owner]}’s territory`;
}

/** What the ghost shows, for those who cannot see it. @param {State} state */
export function describeGhost(state) {
  const ghost = ghostOf(state);
  if (!ghost) return "";
  const { building, facing, squares, fits } = ghost;
  const fit = fits ? "Fits" : "Does not fit";
  return `${fit}: ${NAMES[building]} facing ${FACINGS[facing]} on ${squares.join(", ")}.`;
}

/** @param {State} state */
export function statusLine({ frame: { view, seats }, myTurn, held }) {
  const { turn, phase } = view;
  if (turn === undefined) return "";
  const side = SIDES[turn];
  const skipped = phase === "building" && !view.fitting[1 - turn].length;
  const note = skipped ? `${SIDES[1 - turn]} has no room. ` : "";
  if (!myTurn) {
    if (phase === "building") return `${note}${side} to build`;
    return `${phase === "interval" ? "Second game: " : ""}${side} places the Cathedral`;
  }
  const who = seats.length > 1 ? `${side}’s turn` : "Your turn";
  if (held) return `${note}${who}: place the ${NAMES[held.building]}`;
  return `${note}${who}: ${phase === "interval" ? "start the second game" : "pick a building"}`;
}

/** @param {View} view @param {number} seat */
export function seatLine({ game, left, scores }, seat) {
  return game > 1 ? `${left[seat]} left, ${scores[seat]} in all` : `${left[seat]} left`;
}

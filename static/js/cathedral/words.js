/** Everything that the page says of a game of Cathedral. */

import { listText } from "../site/format.js";
import { gettext, ngettext, pgettext } from "../site/i18n.js";
import { ghostOf, pieceOn, townOf } from "./state.js";

/** @import { Piece, PlaceEvent, State, View } from "./types.js" */

export const SIDES = [pgettext("Cathedral side", "Light"), pgettext("Cathedral side", "Dark")];

/** @type {Record<string, string>} Largest first, as the trays show them. */
export const NAMES = {
  // Translators: Each building is one word, since players type it.
  CA: pgettext("building", "Cathedral"),
  AC: pgettext("building", "Academy"),
  TO: pgettext("building", "Tower"),
  CS: pgettext("building", "Castle"),
  IF: pgettext("building", "Infirmary"),
  AB: pgettext("building", "Abbey"),
  MA: pgettext("building", "Manor"),
  SQ: pgettext("building", "Square"),
  BR: pgettext("building", "Bridge"),
  IN: pgettext("building", "Inn"),
  ST: pgettext("building", "Stable"),
  TA: pgettext("building", "Tavern"),
};

/** @type {Record<string, string>} */
export const FACINGS = {
  n: pgettext("the way a building faces; one word", "north"),
  e: pgettext("the way a building faces; one word", "east"),
  s: pgettext("the way a building faces; one word", "south"),
  w: pgettext("the way a building faces; one word", "west"),
};

/** @param {Piece} piece */
function owned({ building, seat }) {
  // Translators: What stands on a square, or was captured.
  if (building === "CA") return gettext("the Cathedral");
  return gettext("%(side)s’s %(building)s", { side: SIDES[seat ?? 0], building: NAMES[building] });
}

/** @param {PlaceEvent} event */
export function captureText({ seat, captured }) {
  const buildings = listText(captured.map(owned));
  // Translators: buildings is a list, such as "Dark’s Inn and the Cathedral".
  return gettext("%(side)s captures %(buildings)s.", { side: SIDES[seat], buildings });
}

/** @param {PlaceEvent} event */
function describePlace(event) {
  const { seat, building, squares, captured, claimed, facing, square, move } = event;
  const built = {
    side: SIDES[seat],
    building: NAMES[building],
    squares: listText(squares, "unit"),
  };
  const spoken = [
    // Translators: building is a bare name of any gender, so leave out the article if it varies.
    gettext("%(side)s builds the %(building)s on %(squares)s.", built),
    captured.length > 0 && captureText(event),
    claimed.length > 0 &&
      ngettext(
        "%(side)s claims %(count)s square.",
        "%(side)s claims %(count)s squares.",
        claimed.length,
        built,
      ),
  ];
  const placed = { building: NAMES[building], square, facing: FACINGS[facing] };
  const taken = listText(captured.map((piece) => NAMES[piece.building]));
  const text = taken
    ? gettext("%(building)s %(square)s %(facing)s, captures %(taken)s", { ...placed, taken })
    : gettext("%(building)s %(square)s %(facing)s", placed);
  return { text, spoken: spoken.filter(Boolean).join(" "), seat, move };
}

/** @type {import("../shell/types.js").GameUi["describe"]} */
export function describeEvent(event) {
  const { type, seat, scores } = event;
  if (type === "place") return describePlace(/** @type {any} */ (event));
  if (type === "interval") return { text: intervalText(scores) };
  const side = SIDES[seat];
  if (type === "fill")
    return { text: gettext("%(side)s fills in the rest", { side }), seat, aside: true };
  if (type !== "skip") return null;
  return { text: gettext("%(side)s has no room and is skipped", { side }), seat, aside: true };
}

/** @param {number[]} scores */
export function scoreText([light, dark]) {
  return gettext("Squares left: Light\u00a0%(light)s, Dark\u00a0%(dark)s.", { light, dark });
}

/** @param {number[]} scores */
export const intervalText = (scores) => `${gettext("First game over.")} ${scoreText(scores)}`;

/** @param {string} reason @param {View | undefined} view The last view, if it has been seen. */
export function endingText(reason, view) {
  if (reason !== "fewer_squares" && reason !== "equal_squares") return undefined;
  if (!view) return gettext("Neither side can build, so the squares left decide.");
  const why =
    view.game > 1 ? gettext("Both games are played.") : gettext("Neither side can build.");
  return `${why} ${scoreText(view.scores)}`;
}

/** @param {State} state @param {string} square */
export function describeSquare(state, square) {
  const piece = pieceOn(state, square);
  if (piece) return owned(piece);
  const owner = townOf(state).territory.findIndex((squares) => squares.includes(square));
  return owner < 0 ? gettext("empty") : gettext("%(side)s’s territory", { side: SIDES[owner] });
}

/** What the ghost shows, for those who cannot see it. @param {State} state */
export function describeGhost(state) {
  const ghost = ghostOf(state);
  if (!ghost) return "";
  const { building, facing, squares, fits } = ghost;
  const pose = {
    building: NAMES[building],
    facing: FACINGS[facing],
    squares: listText(squares, "unit"),
  };
  return fits
    ? gettext("Fits: %(building)s facing %(facing)s on %(squares)s.", pose)
    : gettext("Does not fit: %(building)s facing %(facing)s on %(squares)s.", pose);
}

/** @param {State} state @param {string} side */
function task({ frame: { view, seats }, myTurn, held }, side) {
  const { phase } = view;
  if (!myTurn) {
    if (phase === "building") return gettext("%(side)s to build", { side });
    return phase === "interval"
      ? gettext("Second game: %(side)s places the Cathedral", { side })
      : gettext("%(side)s places the Cathedral", { side });
  }
  const building = NAMES[held?.building ?? ""];
  const turn = seats.length > 1 ? gettext("%(side)s’s turn", { side }) : gettext("Your turn");
  // Translators: turn is "Your turn" or "Light’s turn". building is a bare name of any gender.
  if (held) return gettext("%(turn)s: place the %(building)s", { turn, building });
  return phase === "interval"
    ? gettext("%(turn)s: start the second game", { turn })
    : gettext("%(turn)s: pick a building", { turn });
}

/** @param {State} state */
export function statusLine(state) {
  const { turn, phase, fitting } = state.frame.view;
  if (turn === undefined) return "";
  const line = task(state, SIDES[turn]);
  if (phase !== "building" || fitting[1 - turn].length) return line;
  return `${gettext("%(side)s has no room.", { side: SIDES[1 - turn] })} ${line}`;
}

/** @param {View} view @param {number} seat */
export function seatLine({ game, left, scores }, seat) {
  const squares = { count: left[seat], total: scores[seat] };
  return game > 1
    ? pgettext("squares not built on", "%(count)s left, %(total)s in all", squares)
    : pgettext("still in hand", "%(count)s left", squares);
}

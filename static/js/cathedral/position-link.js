/** A position in the editor's address: the side to move, then the pieces, as in `#B/CAnE4,WTAnA1`. */

/** @import { Placement, View } from "./types.js" */
/** @typedef {{pieces: (Placement & {seat?: number})[], turn: number}} Position */

const COLOURS = "WB";
const PIECE = /^(?:([WB])(?!CA)|[WB]?(?=CA))([A-Z]{2})([nesw])([A-Z]\d+)$/;

/** @param {Position} position */
export function hashOf({ pieces, turn }) {
  const written = pieces.map(
    ({ seat, building, facing, square }) =>
      `${seat === undefined ? "" : COLOURS[seat]}${building}${facing}${square}`,
  );
  return `#${COLOURS[turn]}/${written.join(",")}`;
}

/** Null if it is not in that form. @param {string} hash @returns {Position | null} */
export function positionIn(hash) {
  const [, colour, list] = (hash || "#W/").match(/^#([WB])\/(.*)$/) ?? [];
  if (!colour) return null;
  const pieces = [];
  for (const written of list.split(",").filter(Boolean)) {
    const [, side, building, facing, square] = written.match(PIECE) ?? [];
    if (!building) return null;
    pieces.push({ building, facing, square, seat: side ? COLOURS.indexOf(side) : undefined });
  }
  return { pieces, turn: COLOURS.indexOf(colour) };
}

/** A view of a match that is over names no side to move, so it is taken from the last move. @param {View} view */
export function editorLink({ board, last, turn = last ? 1 - (board[last].seat ?? 0) : 0 }) {
  return `/editor/cathedral${hashOf({ pieces: Object.values(board), turn })}`;
}

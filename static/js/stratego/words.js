/** Everything that the page says about squares, moves, fights and endings. */

import { gettext } from "../site/i18n.js";
import { capitalised, rankLabel, sizeOf } from "./ranks.js";
import { isWalledIn } from "./walled-in.js";

/**
 * @typedef {import("./types.js").State} State
 * @typedef {import("./types.js").Move} Move
 * @typedef {import("./types.js").Fight} Fight
 */

/** @param {number} seat */
export const sideName = (seat) => (seat === 0 ? "Red" : "Blue");

/** A small chance is never shown as 0%, nor a doubt as 100%. @param {number} chance */
export function percentOf(chance) {
  const percent = Math.round(100 * chance);
  return percent ? `${chance < 1 ? Math.min(percent, 99) : 100}%` : "<1%";
}

/** A hidden piece's likeliest rank, and its chance. @param {Record<string, number>} chances */
export const likeliest = (chances) => Object.entries(chances).sort((a, b) => b[1] - a[1])[0];

/** @type {Record<string, string>} */
export const ENDINGS = {
  flag: "The flag was captured.",
  no_moves: "The losing army had no move left.",
  stalemate: "Neither army can move.",
  quiet: "Too many moves passed without a fight.",
};

/**
 * Who won a fight, and why.
 * @param {number} seat The attacker's.
 * @param {Fight} fight
 */
export function explainFight(seat, { attacker, defender, result }) {
  const ours = `${sideName(seat)}’s ${rankLabel(attacker)}`;
  const theirs = `${sideName(1 - seat)}’s ${rankLabel(defender)}`;
  if (defender === "flag") return `${ours} captures the flag!`;
  if (result === "both") return `${ours} meets ${theirs}. Equal ranks both fall.`;
  if (defender === "bomb") {
    return result === "attacker"
      ? `${ours} defuses a bomb, as only miners can.`
      : `${ours} hits a bomb. Only a miner survives that.`;
  }
  if (result === "defender") return `${theirs} outranks the attacking ${rankLabel(attacker)}.`;
  if (attacker === "spy") return `${ours} strikes first, and so beats the marshal.`;
  return `${ours} outranks ${theirs}.`;
}

/**
 * A move's line in the move list, and its sentence. It names ranks instead of numbering them,
 * since the player can switch the numbering after the line is written.
 * @param {Move} move
 */
export function describeMove({ seat, from, to, scout, fight }) {
  const side = sideName(seat);
  if (!fight) {
    const spoken = `${side} moves ${scout ? "a scout from " : ""}${from} to ${to}.`;
    return { seat, text: `${from}–${to}`, spoken };
  }
  const sign = { attacker: "›", defender: "‹", both: "=" }[fight.result];
  return {
    seat,
    text: `${from}×${to} ${fight.attacker} ${sign} ${fight.defender}`,
    spoken: `${side} attacks ${to} from ${from}. ${explainFight(seat, fight)}`,
  };
}

/**
 * What a square holds, for the text board.
 * @param {State} state
 * @param {string} square
 */
export function describeSquare({ frame, board, notes, selected, annotations }, square) {
  if (frame?.view.lakes.includes(square)) return "lake";
  const piece = board[square];
  const guess = notes[square];
  const odds = annotations.odds?.[square];
  const [rank, chance] = odds ? likeliest(odds) : ["", 0];
  const reachable = selected && frame?.view.legal?.[selected]?.includes(square);
  return [
    piece ? `${sideName(piece.seat)} ${piece.rank ? rankLabel(piece.rank) : "unknown"}` : "empty",
    piece?.moved && !piece.rank && "has moved",
    piece?.known && "revealed",
    guess && `noted as ${guess}`,
    odds && gettext("likeliest %(rank)s, %(chance)s", { rank, chance: percentOf(chance) }),
    square === selected && "selected",
    reachable && (piece ? "can attack" : "can move here"),
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * How many pieces a seat has on the board.
 * @param {State} state
 * @param {number} seat
 */
const pieceCount = ({ board }, seat) =>
  Object.values(board).filter((piece) => piece.seat === seat).length;

/**
 * What to do now, or who is awaited.
 * @param {State} state
 */
export function statusLine(state) {
  const { frame, seat, mode, held, hint } = state;
  if (!frame) return "";
  const { view, match } = frame;
  if (view.phase === "over") return "The battle is over.";
  if (view.phase === "battle") {
    const yours = hint ? `Your move. Try ${hint.from} to ${hint.to}.` : "Your move.";
    const turn = view.turn === seat ? yours : `${sideName(view.turn ?? 0)} to move.`;
    const left = (match.options.quiet_limit || Infinity) - (view.quiet ?? 0);
    const moves = left === 1 ? "1 more move" : `${left} more moves`;
    return left <= 20 ? `${turn} It is a draw after ${moves} with no fight.` : turn;
  }
  if (seat === null) return "The armies are setting up.";
  if (mode !== "arrange") return `Waiting for ${sideName(1 - seat)} to set up.`;
  if (held) return `${capitalised(held)}: choose a square in your four rows.`;
  if (isWalledIn(state)) return gettext("No piece can move. Open a way out.");
  const left = sizeOf(view.army) - pieceCount(state, seat);
  return left ? `Set up your army: ${left} to place.` : "Swap any pieces, then press Start.";
}

/**
 * The few words beside a player's name.
 * @param {State} state
 * @param {number} seat
 */
export function seatLine(state, seat) {
  const view = state.frame?.view;
  if (!view) return "";
  const count = pieceCount(state, seat);
  if (view.phase !== "setup") return count === 1 ? "1 piece" : `${count} pieces`;
  return view.ready[seat] ? "Ready" : `${count} placed`;
}

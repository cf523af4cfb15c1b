/** Everything that the page says about squares, moves, fights and endings. */

import { percentText } from "../site/format.js";
import { gettext, ngettext, pgettext } from "../site/i18n.js";
import { RANK_NAMES, rankLabel, rankTitle, sizeOf } from "./ranks.js";
import { isWalledIn } from "./walled-in.js";

/**
 * @typedef {import("./types.js").State} State
 * @typedef {import("./types.js").Move} Move
 * @typedef {import("./types.js").Fight} Fight
 */

/** @param {number} seat */
export const sideName = (seat) => (seat === 0 ? gettext("Red") : gettext("Blue"));

/** A small chance is never shown as 0%, nor a doubt as 100%. @param {number} chance */
export function percentOf(chance) {
  const percent = Math.round(100 * chance);
  return percent
    ? percentText(chance < 1 ? Math.min(percent, 99) / 100 : 1)
    : `<${percentText(0.01)}`;
}

/** A hidden piece's likeliest rank, and its chance. @param {Record<string, number>} chances */
export const likeliest = (chances) => Object.entries(chances).sort((a, b) => b[1] - a[1])[0];

/** @type {Record<string, string>} */
export const ENDINGS = {
  flag: gettext("The flag was captured."),
  no_moves: gettext("The losing army had no move left."),
  stalemate: gettext("Neither army can move."),
  quiet: gettext("Too many moves passed without a fight."),
};

/**
 * Who won a fight, and why.
 * @param {number} seat The attacker's.
 * @param {Fight} fight
 */
export function explainFight(seat, { attacker, defender, result }) {
  const names = {
    side: sideName(seat),
    attacker: rankLabel(attacker),
    other: sideName(1 - seat),
    defender: rankLabel(defender),
  };
  if (defender === "flag") return gettext("%(side)s’s %(attacker)s captures the flag!", names);
  if (result === "both") {
    return gettext(
      // Translators: side and other are Red and Blue. attacker and defender are ranks, such as
      // "major (7)".
      "%(side)s’s %(attacker)s meets %(other)s’s %(defender)s. Equal ranks both fall.",
      names,
    );
  }
  if (defender === "bomb") {
    return result === "attacker"
      ? gettext("%(side)s’s %(attacker)s defuses a bomb, as only miners can.", names)
      : gettext("%(side)s’s %(attacker)s hits a bomb. Only a miner survives that.", names);
  }
  if (result === "defender")
    return gettext("%(other)s’s %(defender)s outranks the attacking %(attacker)s.", names);
  if (attacker === "spy")
    return gettext("%(side)s’s %(attacker)s strikes first, and so beats the marshal.", names);
  return gettext("%(side)s’s %(attacker)s outranks %(other)s’s %(defender)s.", names);
}

/**
 * A move's line in the move list, and its sentence. It names ranks instead of numbering them,
 * since the player can switch the numbering after the line is written.
 * @param {Move} move
 */
export function describeMove({ seat, from, to, scout, fight }) {
  const move = { side: sideName(seat), from, to };
  if (!fight) {
    const spoken = scout
      ? gettext("%(side)s moves a scout from %(from)s to %(to)s.", move)
      : gettext("%(side)s moves %(from)s to %(to)s.", move);
    return { seat, text: `${from}–${to}`, spoken };
  }
  const sign = { attacker: "›", defender: "‹", both: "=" }[fight.result];
  return {
    seat,
    text: `${from}×${to} ${RANK_NAMES[fight.attacker]} ${sign} ${RANK_NAMES[fight.defender]}`,
    spoken: `${gettext("%(side)s attacks %(to)s from %(from)s.", move)} ${explainFight(seat, fight)}`,
  };
}

/** @param {{seat: number, rank?: string}} piece */
function describePiece({ seat, rank }) {
  const side = sideName(seat);
  if (!rank) return pgettext("a side's covered piece", "%(side)s unknown", { side });
  return pgettext("a side's piece", "%(side)s %(rank)s", { side, rank: rankLabel(rank) });
}

/**
 * What a square holds, for the text board.
 * @param {State} state
 * @param {string} square
 */
export function describeSquare({ frame, board, notes, selected, annotations }, square) {
  if (frame?.view.lakes.includes(square)) return pgettext("Stratego square", "lake");
  const piece = board[square];
  const guess = notes[square];
  const odds = annotations.odds?.[square];
  const [rank, chance] = odds ? likeliest(odds) : ["", 0];
  const reachable = selected && frame?.view.legal?.[selected]?.includes(square);
  return [
    piece ? describePiece(piece) : gettext("empty"),
    piece?.moved && !piece.rank && pgettext("Stratego square", "has moved"),
    piece?.known && pgettext("Stratego square", "revealed"),
    guess && gettext("noted as %(rank)s", { rank: RANK_NAMES[guess] }),
    odds &&
      gettext("likeliest %(rank)s, %(chance)s", {
        rank: RANK_NAMES[rank],
        chance: percentOf(chance),
      }),
    square === selected && pgettext("Stratego square", "selected"),
    reachable &&
      (piece
        ? pgettext("Stratego square", "can attack")
        : pgettext("Stratego square", "can move here")),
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
  if (view.phase === "over") return gettext("The battle is over.");
  if (view.phase === "battle") {
    const yours = hint
      ? gettext("Your move. Try %(from)s to %(to)s.", hint)
      : gettext("Your move.");
    const turn =
      view.turn === seat ? yours : gettext("%(side)s to move.", { side: sideName(view.turn ?? 0) });
    const left = (match.options.quiet_limit || Infinity) - (view.quiet ?? 0);
    if (left > 20) return turn;
    const warning = ngettext(
      "It is a draw after %(count)s more move with no fight.",
      "It is a draw after %(count)s more moves with no fight.",
      left,
    );
    return `${turn} ${warning}`;
  }
  if (seat === null) return gettext("The armies are setting up.");
  if (mode !== "arrange")
    return gettext("Waiting for %(side)s to set up.", { side: sideName(1 - seat) });
  if (held)
    return gettext("%(rank)s: choose a square in your four rows.", { rank: rankTitle(held) });
  if (isWalledIn(state)) return gettext("No piece can move. Open a way out.");
  const left = sizeOf(view.army) - pieceCount(state, seat);
  return left
    ? gettext("Set up your army: %(count)s to place.", { count: left })
    : gettext("Swap any pieces, then press Start.");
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
  if (view.phase !== "setup") return ngettext("%(count)s piece", "%(count)s pieces", count);
  return view.ready[seat]
    ? pgettext("has set up", "Ready")
    : pgettext("pieces", "%(count)s placed", { count });
}

/** What a new frame sets off: animations, fight cards, sounds and first-game hints. */

import { play } from "../shell/sound.js";
import { reducedMotion } from "../shell/surface.js";
import { gettext } from "../site/i18n.js";
import { animate } from "./animation.js";

/** @typedef {import("./types.js").State} State */

/**
 * @param {import("./types.js").Move} move
 * @returns {import("../shell/sound.js").SoundName}
 */
function soundOf({ fight }) {
  if (!fight) return "move";
  if (fight.defender !== "bomb") return "fight";
  return fight.result === "attacker" ? "capture" : "explosion";
}

/**
 * Plays the events of the frame now in the state.
 * @param {State} state
 * @param {ReturnType<typeof import("./fight-cards.js").createFightCards>} cards
 */
export function playEvents(state, cards) {
  if (state.frame?.jump) {
    state.animations = [];
    cards.clear();
  }
  for (const event of state.frame?.events ?? []) {
    if (event.type !== "move") continue;
    const move = /** @type {import("./types.js").Move & {type: string}} */ (event);
    play(soundOf(move));
    cards.add(move, state.bottom);
    if (reducedMotion()) continue;
    const mover = state.board[move.to] ?? { seat: move.seat };
    const own = move.seat === state.seat || Boolean(state.frame?.analysis);
    state.animations = [
      ...state.animations.filter((other) => ![move.from, move.to].includes(other.move.to)),
      animate(move, mover, state.dropped && own),
    ];
  }
}

/**
 * @param {import("../shell/types.js").Page} page
 * @param {State} state
 */
export function offerHint(page, { frame, mode, board }) {
  if (mode === "arrange") {
    page.hint("setup", gettext("Hide your flag behind bombs, or press Fill for a sound setup."));
  } else if (mode !== "move" || !frame?.view.legal) {
    return;
  } else if (frame.view.moves < 2) {
    page.hint("move", gettext("Pick a piece, then a marked square. Step onto an enemy to attack."));
  } else if (frame.view.moves > 12 && Object.values(board).some((piece) => piece.known)) {
    page.hint("known", gettext("An eye marks a piece whose rank its enemy has seen."));
  } else if (frame.view.moves > 5) {
    page.hint("notes", gettext("A dot marks an enemy that has moved. Pick one to note a guess."));
  }
}

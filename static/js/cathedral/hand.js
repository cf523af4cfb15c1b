/** What a player does, by whatever means: take up a building, turn it, aim it, and build. */

import { play } from "../shell/sound.js";
import { gettext } from "../site/i18n.js";
import { cellOf, middleOf } from "./squares.js";
import { canPick, ghostOf } from "./state.js";
import { describeGhost, FACINGS, NAMES } from "./words.js";

/** @import { Cell, Placement, State } from "./types.js" */
/** @typedef {ReturnType<typeof createHand>} Hand */

const FULL_TURN = 4;

/**
 * @param {Pick<import("../shell/types.js").Page, "act" | "announce" | "toast">} page
 * @param {State} state
 * @param {() => void} changed
 */
export function createHand(page, state, changed) {
  /** Announces the ghost (the held building's preview) to someone using the text board. */
  function announceGhost() {
    if (state.cursor && ghostOf(state)) page.announce(describeGhost(state));
  }

  /** @param {string} building @param {number} [turns] */
  function pick(building, turns = 0) {
    if (!canPick(state, building)) return;
    state.held = { building, turns };
    play("select");
    changed();
    announceGhost();
  }

  /** Takes up the next building that fits, or the one before. @param {1 | -1} step */
  function cycle(step) {
    const choices = Object.keys(NAMES).filter((building) => canPick(state, building));
    const at = choices.indexOf(state.held?.building ?? "");
    const next = choices.at((at < 0 ? Math.min(step, 0) : at + step) % choices.length);
    if (next) pick(next);
  }

  function drop() {
    if (state.frame.view.phase === "cathedral") return;
    state.held = null;
    changed();
  }

  /** @param {1 | -1} step Clockwise is 1. */
  function rotate(step) {
    if (!state.held) return;
    state.held = { ...state.held, turns: (state.held.turns + step + FULL_TURN) % FULL_TURN };
    play("rotate");
    changed();
    announceGhost();
  }

  /** @param {Cell | null} cell */
  function aim(cell) {
    if (String(cell) === String(state.aim)) return;
    state.aim = cell;
    if (state.held) changed();
  }

  /** @param {import("../shell/types.js").Json} action */
  async function act(action) {
    return (await page.act(action, { seat: state.seat ?? undefined })).ok;
  }

  /** @param {Placement} placement */
  async function send({ building, facing, square }) {
    const accepted = await act({ type: "place", building, facing, square });
    if (accepted && state.held?.building === building) state.held = null;
    state.sent = null;
    changed();
    return accepted;
  }

  /** Builds the ghost. One that does not fit is sent too, so that the rules say why. */
  function build() {
    const ghost = ghostOf(state);
    if (!ghost) {
      if (!state.frame.interactive || state.sent) return;
      page.toast(
        state.myTurn
          ? gettext("Pick a building from your tray first.")
          : gettext("It is not your turn."),
      );
      return;
    }
    if (ghost.fits) state.sent = ghost;
    changed();
    send(ghost);
  }

  /** Takes up a building, turned and aimed as in a placement. @param {Placement} placement */
  function hold({ building, facing, square }) {
    const poses = state.frame.view.shapes[state.seat ?? 0][building];
    const [[x, y], [dx, dy]] = [cellOf(square), middleOf(poses[facing])];
    state.held = { building, turns: Object.keys(poses).indexOf(facing) };
    state.aim = [x + dx, y + dy];
  }

  /** Holds a building as a hint says, leaving the player to build. @param {Placement} placement */
  function suggest({ building, facing, square }) {
    if (!state.myTurn) return;
    hold({ building, facing, square });
    state.hinted = ghostOf(state)?.squares ?? [];
    changed();
    const move = { building: NAMES[building], facing: FACINGS[facing], square };
    page.announce(
      `${gettext("Hint: %(building)s %(facing)s %(square)s.", move)} ${describeGhost(state)}`,
    );
  }

  async function fill() {
    const moves = state.frame.view.fill;
    if (state.myTurn && moves) return act({ type: "fill", moves });
    page.toast(
      gettext("Filling in is offered on your turn, once no ground is left to win or lose."),
    );
    return false;
  }

  return { pick, cycle, drop, rotate, aim, announceGhost, send, build, hold, suggest, fill };
}

/**
 * The parts of the match page. Each is a function that is given the `Shell` once, before the first
 * frame: it listens with `shell.on`, and draws into a `shell.slot` or a tab from `addTab`.
 * A new feature is one module, and its line here.
 */

import { actions } from "./parts/actions.js";
import { alerts } from "./parts/alerts.js";
import { analysis } from "./parts/analysis.js";
import { banner } from "./parts/banner.js";
import { chat } from "./parts/chat.js";
import { ending } from "./parts/ending.js";
import { heading } from "./parts/heading.js";
import { helpPause } from "./parts/help-pause.js";
import { hints } from "./parts/hints.js";
import { moves } from "./parts/moves.js";
import { mute } from "./parts/mute.js";
import { players } from "./parts/players.js";
import { prompts } from "./parts/prompts.js";
import { ready } from "./parts/ready.js";
import { status } from "./parts/status.js";
import { stepper } from "./parts/stepper.js";
import { sheet } from "./parts/tabs.js";

/**
 * Fetches the gamepads' part once a pad appears, or at one screen, where it invites them.
 * @param {import("./shell.js").Shell} shell
 */
function awaitPads(shell) {
  /** @type {import("../pads/types.js").PadState[]} Copies, so that no press is lost meanwhile. */
  const early = [];
  let asked = false;
  const load = () => {
    if (!asked) import("./parts/gamepads.js").then((part) => part.gamepads(shell, early));
    asked = true;
  };
  addEventListener("gamepadconnected", ({ gamepad: { index, id, mapping, axes, buttons } }) => {
    const copies = buttons.map(({ pressed }) => ({ pressed }));
    early.push({ index, id, mapping, axes: [...axes], buttons: copies });
    load();
  });
  if (shell.present.seats.length > 1) load();
  try {
    if (navigator.getGamepads().some(Boolean)) load();
  } catch {
    // The call is missing or forbidden, so there are no pads.
  }
}

/** Not every match needs these, so they are fetched later. @param {import("./shell.js").Shell} shell */
function rareParts(shell) {
  const { control, tournament, start } = shell.present.match;
  if (shell.present.match.status === "waiting") {
    import("./parts/waiting-room.js").then((part) => part.waitingRoom(shell));
  }
  if (control?.days) import("./parts/next-turn.js").then((part) => part.nextTurn(shell));
  if (tournament) import("./parts/tournament.js").then((part) => part.tournament(shell));
  const { room } = shell.root.dataset;
  if (room) import("./parts/room.js").then((part) => part.room(shell, room));
  if (shell.ui.suggest) import("./parts/hint-button.js").then((part) => part.hintButton(shell));
  if (shell.ui.pad) awaitPads(shell);
  if (start?.hand_over) {
    shell.root.style.visibility = "hidden"; // Until the cover is there.
    import("./parts/hand-over.js").then((part) => part.handOver(shell));
  }
  let ended = false;
  shell.on("facts", ({ result }) => {
    if (!result || ended) return;
    ended = true;
    import("./parts/play-on.js").then((part) => part.playOn(shell));
  });
}

/** All that an embedded page has. */
export const BOARD_PARTS = [sheet, moves, stepper];

/** For a television, which nobody operates. */
export const SCREEN_PARTS = [sheet, moves, heading, players, status, ready, banner];

export const PAGE_PARTS = [
  heading,
  mute,
  players,
  status,
  ready,
  helpPause,
  prompts,
  actions,
  banner,
  ending,
  hints,
  alerts,
  chat,
  analysis,
  rareParts,
];

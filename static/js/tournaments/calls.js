// On every page of an entrant: says that a tournament match waits, or goes to it.

import { Socket } from "../shell/socket.js";
import { button, refiller } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { getPref, setPref } from "../site/prefs.js";
import { boardKey, goToBoard, ringOnce, wait, wasVisited } from "../site/to-board.js";

/** @import { Call } from "./types.js" */

/** A tab that waits for the tournament gets this long to go to the board first. */
const OTHER_TABS_MS = 2000;

const tray = el("div", { class: "calls", role: "alert" });
const refill = refiller(tray);
/** @type {Call[]} */
let calls = [];

/** @param {Call} call */
const dismissedKey = (call) => `tournament.${call.tournament}.dismissed`;
/** @param {Call} call */
const visitKey = (call) => boardKey("tournament", call.tournament);
/** The event's page, or a match of it that has just ended. @param {Call} call */
const waitsFor = (call) => document.querySelector(`[data-waits-for="${call.tournament}"]`) !== null;

/** @param {Call} call */
function banner(call) {
  const dismiss = () => {
    setPref(dismissedKey(call), call.match);
    show();
  };
  return el(
    "div",
    null,
    el("p", null, gettext("Your match in %(name)s is ready.", { name: call.name })),
    el("a", { class: "button small primary", href: `/matches/${call.match}` }, gettext("Play")),
    button(gettext("Dismiss"), dismiss),
  );
}

function show() {
  const shown = calls.filter(
    (call) =>
      getPref(dismissedKey(call), "") !== call.match &&
      !(call.correspondence && wasVisited(visitKey(call), call.match)) &&
      !document.querySelector(`.event[data-waits-for="${call.tournament}"]`),
  );
  refill(shown, () => shown.map(banner));
}

/** @param {Call} call */
async function answer(call) {
  if (waitsFor(call) && !call.correspondence) return goToBoard(visitKey(call), call);
  await wait(OTHER_TABS_MS);
  if (!calls.some(({ match }) => match === call.match)) return;
  // The end of the last match can reach this page a moment after the call to the next.
  if (waitsFor(call) && !call.correspondence) return goToBoard(visitKey(call), call);
  if (!wasVisited(visitKey(call), call.match))
    await ringOnce(`tournament.${call.tournament}.rung`, call);
}

// Neither a board inside another page nor the hall's projector is the player's own screen.
if (window.top === window && !document.body.classList.contains("projector")) {
  document.body.append(tray);
  addEventListener("pageshow", () => delete document.body.dataset.leaving);
  new Socket("/ws/v1/tournaments", {
    seq: () => 0,
    changed() {},
    receive(message) {
      if (message.type !== "snapshot") return;
      calls = message.calls;
      calls = calls.filter(({ match }) => location.pathname !== `/matches/${match}`);
      show();
      calls.forEach(answer);
    },
  });
}

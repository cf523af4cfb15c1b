// On every page of someone in a tournament or a room: says that a match waits, or goes to it.

import { Socket } from "../shell/socket.js";
import { button, refiller } from "../shell/widgets.js";
import { el } from "./dom.js";
import { gettext, pgettext } from "./i18n.js";
import { getPref, setPref } from "./prefs.js";
import { boardKey, goToBoard, ringOnce, wait, wasVisited } from "./to-board.js";

/**
 * @typedef {object} Call It has either `tournament` or `room`.
 * @property {string} match
 * @property {string} [tournament]
 * @property {string} [room]
 * @property {string} name
 * @property {boolean} correspondence
 * @property {boolean} [watching] This person has no seat in the match.
 */

/** A tab that waits for the match gets this long to go to the board first. */
const OTHER_TABS_MS = 2000;

const tray = el("div", { class: "calls", role: "alert" });
const refill = refiller(tray);
/** @type {Call[]} */
let calls = [];

/** @param {Call} call */
const visitKey = ({ room, tournament = "" }) =>
  room ? boardKey("room", room) : boardKey("tournament", tournament);
/** @param {Call} call */
const dismissedKey = (call) => `${visitKey(call)}.dismissed`;
/** A room's own pages follow it without being called. @param {Call} call */
const isFollowed = ({ room }) => room && document.querySelector(`[data-room="${room}"]`);
/** The event's page, or a match of it that has just ended. @param {Call} call */
const waitsFor = (call) => document.querySelector(`[data-waits-for="${call.tournament}"]`) !== null;

/** @param {Call} call */
function banner(call) {
  const dismiss = () => {
    setPref(dismissedKey(call), call.match);
    show();
  };
  const { name } = call;
  const [news, go] = call.watching
    ? [gettext("A match is on in %(name)s.", { name }), pgettext("look on at a match", "Watch")]
    : [
        gettext("Your match in %(name)s is ready.", { name }),
        pgettext("go to one's match", "Play"),
      ];
  return el(
    "div",
    null,
    el("p", null, news),
    el("a", { class: "button small primary", href: `/matches/${call.match}` }, go),
    button(gettext("Dismiss"), dismiss),
  );
}

function show() {
  const shown = calls.filter(
    (call) =>
      getPref(dismissedKey(call), "") !== call.match &&
      !((call.correspondence || call.watching) && wasVisited(visitKey(call), call.match)) &&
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
  if (call.watching || wasVisited(visitKey(call), call.match)) return;
  await ringOnce(`${visitKey(call)}.rung`, call);
}

// Neither a board inside another page nor a projector or television is the player's own screen.
if (window.top === window && !document.body.classList.contains("projector")) {
  document.body.append(tray);
  addEventListener("pageshow", () => delete document.body.dataset.leaving);
  new Socket("/ws/v1/calls", {
    seq: () => 0,
    changed() {},
    receive(message) {
      if (message.type !== "snapshot") return;
      calls = message.calls;
      calls = calls.filter(
        (call) => location.pathname !== `/matches/${call.match}` && !isFollowed(call),
      );
      show();
      calls.forEach(answer);
    },
  });
}

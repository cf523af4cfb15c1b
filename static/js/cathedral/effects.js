/** What is heard and seen when something happens, and a first game's tips. */

import { play } from "../shell/sound.js";
import { reducedMotion } from "../shell/surface.js";
import { gettext } from "../site/i18n.js";
import { captureText, intervalText, SIDES } from "./words.js";

/** @import { Page } from "../shell/types.js" */
/** @import { PlaceEvent, State } from "./types.js" */

/** Between the moves of one update, as when a side fills in. */
const STAGGER_MS = 220;

/** @param {Page} page @param {State} state */
export function playEvents(page, state) {
  let start = performance.now();
  const news = [];
  for (const event of state.frame.events) {
    if (event.type === "interval") news.push(intervalText(event.scores));
    if (event.type === "skip" && state.frame.view.turn === 1 - event.seat && isFirstSkip(page)) {
      news.push(gettext("%(side)s has no room and is skipped.", { side: SIDES[event.seat] }));
    }
    if (event.type !== "place") continue;
    const move = /** @type {PlaceEvent} */ (/** @type {unknown} */ (event));
    play(move.captured.length ? "capture" : "build");
    if (move.captured.length) news.push(captureText(move));
    if (!reducedMotion()) animate(state, move, start);
    start += STAGGER_MS;
  }
  if (news.length) page.toast(news.join(" "));
}

/** Only the first skip in a row gets a toast. The status line shows the rest. @param {Page} page */
function isFirstSkip(page) {
  return page.history().at(-3)?.type !== "skip";
}

/** @param {State} state @param {PlaceEvent} move @param {number} start */
function animate({ animations }, move, start) {
  animations.push({ kind: "land", piece: move, squares: move.squares, start });
  if (move.claimed.length)
    animations.push({ kind: "claim", piece: move, squares: move.claimed, start });
  for (const piece of move.captured) {
    animations.push({ kind: "capture", piece, squares: piece.squares, start });
  }
}

/** @param {Page} page @param {State} state */
export function offerHint(page, { frame: { view }, myTurn }) {
  if (!myTurn || view.fill || view.phase === "interval") return;
  const how = matchMedia("(pointer: coarse)").matches
    ? gettext("Tap where it should go, then Build.")
    : gettext("R, the wheel or a right click turns it, and a click builds.");
  if (view.phase === "cathedral")
    page.hint("cathedral", `${gettext("The Cathedral is neutral.")} ${how}`);
  else if (view.moves < 3) page.hint("build", `${gettext("Start with a large building.")} ${how}`);
  else if (view.moves < 5) {
    page.hint("claim", gettext("Wall off ground to claim it. A lone building inside is captured."));
  }
}

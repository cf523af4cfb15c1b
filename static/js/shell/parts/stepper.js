/** The controls for looking back: buttons, keys, the scrubber, the viewpoint, and the step in the address. */

import { el } from "../../site/dom.js";
import { gettext, pgettext } from "../../site/i18n.js";
import { refiller, setText } from "../widgets.js";
import { clockText, isOver, seatNumbers } from "../wording.js";

/** @import { Shell } from "../shell.js" */

/** Browsers limit how often the address may be rewritten. */
const ADDRESS_MS = 350;

/** @param {Shell} shell */
export function stepper(shell) {
  const { replay } = shell;
  /** @type {Record<string, () => void>} Each by its key, which is also its button's slot. */
  const steps = {
    Home: () => replay.seek(replay.range.first),
    ArrowLeft: () => replay.stepBy(-1),
    ArrowRight: () => replay.stepBy(1),
    End: () => replay.seek(Infinity),
  };
  for (const [key, go] of Object.entries(steps)) shell.slot(key).addEventListener("click", go);

  addEventListener("keydown", (event) => {
    if (!replay.available || isTaken(shell, event)) return;
    const onControl = event.target instanceof Element && event.target.closest("button, a");
    if (event.key === " " && shell.present.match.tick_ms && !onControl) replay.togglePlay();
    else if (steps[event.key]) steps[event.key]();
    else return;
    event.preventDefault();
  });

  shell.on("frame", () => {
    const { first, last } = replay.range;
    const { tick_ms, start } = shell.present.match;
    shell.slot("steps").hidden = Boolean(tick_ms || start?.hand_over) && !replay.available;
    for (const key of ["Home", "ArrowLeft"]) {
      shell.slot(key).ariaDisabled = String(Math.min(replay.step, last) <= first);
    }
    for (const key of ["ArrowRight", "End"]) {
      shell.slot(key).ariaDisabled = String(replay.step >= shell.present.step);
    }
  });

  if (shell.present.match.tick_ms) playback(shell, shell.present.match.tick_ms);
  viewpointMenu(shell);
  address(shell);
}

/** Whether a key belongs to a field, a dialog or the game. @param {Shell} shell @param {KeyboardEvent} event */
function isTaken(shell, event) {
  const { target, defaultPrevented, altKey, ctrlKey, metaKey } = event;
  if (defaultPrevented || altKey || ctrlKey || metaKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest("input, select, textarea, dialog")) return true;
  return shell.frame.interactive && target.closest(".match-stage, .match-panel") !== null;
}

/** Play, speed and the scrubber of a real-time replay. @param {Shell} shell @param {number} tickMs */
function playback(shell, tickMs) {
  const { replay } = shell;
  const toggle = shell.slot("play");
  const scrubber = /** @type {HTMLInputElement} */ (shell.slot("scrubber"));
  const speed = /** @type {HTMLSelectElement} */ (shell.slot("speed"));
  toggle.hidden = false;
  toggle.addEventListener("click", () => replay.togglePlay());
  scrubber.addEventListener("input", () => replay.seek(scrubber.valueAsNumber));
  speed.addEventListener("change", () => replay.setSpeed(Number(speed.value)));

  shell.on("frame", () => {
    shell.slot("playback").hidden = !replay.available;
    if (!replay.available) return;
    const { last } = replay.range;
    const time = `${clockText(replay.step * tickMs)} / ${clockText(last * tickMs)}`;
    toggle.ariaLabel = replay.playing
      ? pgettext("verb", "Pause")
      : pgettext("run a replay", "Play");
    toggle.classList.toggle("switched", replay.playing);
    Object.assign(scrubber, { max: last, value: replay.step, ariaValueText: time });
    setText(shell.slot("position"), time);
  });
}

/** The choice of whose view a finished match is seen through. @param {Shell} shell */
function viewpointMenu(shell) {
  const choice = /** @type {HTMLSelectElement} */ (shell.slot("viewpoint"));
  const refill = refiller(choice);
  choice.addEventListener("change", () => {
    const { value } = choice;
    shell.replay.watchAs(value === "full" || value === "fair" ? value : Number(value));
  });
  shell.on("facts", (match) => {
    choice.hidden = match.status !== "finished" || Boolean(match.secrets_kept);
    if (choice.hidden) return;
    refill(true, () => [
      new Option(gettext("See all"), "full"),
      ...seatNumbers(match).map(
        (seat) =>
          new Option(
            pgettext("whose view a replay shows", "As %(side)s", { side: match.seats[seat].side }),
            String(seat),
          ),
      ),
      el(
        "option",
        { value: "fair", title: gettext("Only what every player knew") },
        gettext("Fair view"),
      ),
    ]);
    choice.value = String(shell.replay.audience ?? shell.present.audience);
  });
}

/** Follows `#step` in the address, and keeps it up to date in a finished match. @param {Shell} shell */
function address(shell) {
  const { replay, log } = shell;
  const follow = () => /^#\d+$/.test(location.hash) && replay.seek(Number(location.hash.slice(1)));
  addEventListener("hashchange", follow);
  let followed = false;
  let timer = 0;

  function write() {
    const marked = isOver(shell.present.match) && replay.step < shell.present.step;
    const hash = marked ? `#${replay.step}` : "";
    if (hash !== location.hash)
      history.replaceState(null, "", location.pathname + location.search + hash);
  }

  shell.on("frame", ({ match }) => {
    if (!followed && !match.tick_ms && !log.pastFrames.length) return;
    if (!followed) queueMicrotask(follow);
    followed = true;
    clearTimeout(timer);
    timer = setTimeout(write, ADDRESS_MS);
  });
}

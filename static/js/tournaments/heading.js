// A tournament's terms in a line, and how far it has come, with any countdown.

import { setText } from "../shell/widgets.js";
import { clockText, describeClock } from "../shell/wording.js";
import { el } from "../site/dom.js";
import { gettext, ngettext } from "../site/i18n.js";
import { byId, msUntil, page } from "./live.js";
import { localTime } from "./times.js";
import { roundName } from "./wording.js";

/** @import { Facts, State } from "./types.js" */

const TICK_MS = 250;

/** In the largest unit that gives a whole number. @param {number} minutes */
function duration(minutes) {
  const [hours, days] = [minutes / 60, minutes / 60 / 24];
  if (Number.isInteger(days)) return ngettext("%(count)s day", "%(count)s days", days);
  if (Number.isInteger(hours)) return ngettext("%(count)s hour", "%(count)s hours", hours);
  return ngettext("%(count)s minute", "%(count)s minutes", minutes);
}

/** @param {Facts} facts */
function terms({
  format_title,
  clock,
  rated,
  players,
  planned_rounds,
  minutes,
  starts_at,
  status,
}) {
  return [
    page.game.title,
    page.rules,
    clock && describeClock(clock),
    format_title,
    status === "open" &&
      planned_rounds &&
      ngettext("%(count)s round", "%(count)s rounds", planned_rounds),
    minutes && duration(minutes),
    rated && gettext("Rated"),
    ngettext("%(count)s player", "%(count)s players", players),
    status === "open" && starts_at && localTime(starts_at),
  ]
    .filter(Boolean)
    .map((fact) => String(fact).replaceAll(" ", "\u00a0"))
    .join(" · ");
}

/** @param {string} moment */
const timeLeft = (moment) => clockText(msUntil(moment) + 999);

/** @param {State} state @returns {[small: string, large: string]} */
function progress({ facts, pairings }) {
  const { status, starts_at, closes_at, next_round_at, round, planned_rounds: rounds } = facts;
  if (status === "finished") {
    const when = facts.started_at ? localTime(facts.started_at) : "";
    return [when, round ? gettext("Finished") : gettext("Called off")];
  }
  if (facts.held_until) return [gettext("Nobody is being paired"), gettext("On hold")];
  if (status === "open") {
    // Translators: A caption over a countdown.
    if (starts_at) return [gettext("Starts in"), timeLeft(starts_at)];
    return [gettext("The organiser will start it"), gettext("Open to join")];
  }
  // Translators: A caption over a countdown.
  if (closes_at && !facts.ending) return [gettext("Pairing closes in"), timeLeft(closes_at)];
  if (next_round_at && !facts.ending) {
    const next = roundName(facts, round + 1);
    if (msUntil(next_round_at) <= 0) return [gettext("Waiting to be paired"), next];
    return [gettext("Next: %(round)s", { round: next }), timeLeft(next_round_at)];
  }
  const count = pairings.filter(({ result }) => !result).length;
  const playing = ngettext("%(count)s match in play", "%(count)s matches in play", count);
  if (facts.format === "arena") return [playing, gettext("Last matches")];
  if (facts.format === "knockout" || !rounds) return [playing, roundName(facts, round || 1)];
  return [playing, gettext("Round %(round)s of %(rounds)s", { round: round || 1, rounds })];
}

/** @returns {(state: State) => void} */
export function heading() {
  const [small, large] = [el("small"), el("strong")];
  byId("progress").append(small, " ", large);
  /** @type {State | undefined} */
  let shown;

  function tick() {
    if (!shown) return;
    const [above, below] = progress(shown);
    setText(small, above);
    setText(large, below);
  }

  setInterval(tick, TICK_MS);
  return (state) => {
    shown = state;
    setText(byId("terms"), terms(state.facts));
    tick();
  };
}

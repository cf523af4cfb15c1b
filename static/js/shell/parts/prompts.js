/** What needs an answer or is counting down: offers, an absent opponent, a match about to be aborted. */

import { el, withNodes } from "../../site/dom.js";
import { gettext, ngettext, pgettext } from "../../site/i18n.js";
import { announce, toast } from "../../site/toast.js";
import { offerWords } from "../offer-wording.js";
import { play } from "../sound.js";
import { button, refiller, setText } from "../widgets.js";
import { clockText, seatNumbers, sides } from "../wording.js";

/** @import { Shell } from "../shell.js" */

/**
 * @typedef {object} Prompt
 * @property {string} text
 * @property {number} [until] The server time that is counted down to, at the text's `%(time)s`.
 * @property {{label: string, action: object, seats: number[], look?: string}[]} answers
 */

/** A deadline is shown only when it is this near. */
const NEAR_MS = 120_000;

/** @param {Shell} shell */
export function prompts(shell) {
  const box = el("div", { class: "prompts" });
  shell.slot("notices").append(box);
  const refill = refiller(box);
  /** @type {string[]} */
  let told = [];

  shell.on("time", (now) => {
    const playing = shell.present.match.status === "playing";
    const open = playing ? [...offers(shell), ...deadlines(shell, now)] : [];
    refill(open, () => open.map((prompt) => draw(shell, prompt)));
    for (const timer of box.querySelectorAll("time")) {
      setText(timer, clockText(Number(timer.dataset.until) - now + 999));
    }
    for (const { text, until, answers } of open.filter((prompt) => !told.includes(prompt.text))) {
      const seconds = Math.ceil(((until ?? now) - now) / 1000);
      announce(
        text.replace("%(time)s", ngettext("%(count)s second", "%(count)s seconds", seconds)),
      );
      if (answers.some((answer) => answer.look === "primary")) play("turn");
    }
    told = open.map((prompt) => prompt.text);
  });

  shell.on("event", ({ type, seat, what, by }) => {
    const { match, seats } = shell.present;
    if (type !== "declined" || seats.includes(seat)) return;
    const words = offerWords(what, { side: sides(match, [by]), other: sides(match, [seat]) });
    if (by === seat) toast(words.withdrawn);
    else toast(seats.includes(by) ? words.yoursDeclined : words.theirsDeclined);
  });
}

/** @param {Shell} shell @returns {Prompt[]} */
function offers({ present: { match, seats } }) {
  const voters = seats.filter((seat) => seat in match.allowed);
  return Object.entries(match.offers).map(([what, [by]]) => {
    const words = offerWords(what, { side: sides(match, [by]) });
    const decline = { action: { type: "decline", what }, seats: voters.slice(0, 1) };
    if (voters.includes(by)) {
      return {
        text: words.yours,
        answers: [{ label: pgettext("take back an offer", "Withdraw"), ...decline }],
      };
    }
    if (!voters.length) return { text: words.theirs, answers: [] };
    const undecided = voters.filter((seat) => match.allowed[seat].includes(what));
    if (!undecided.length) {
      const text = `${words.theirs} ${gettext("You agreed. Waiting for the others.")}`;
      return { text, answers: [{ label: gettext("Decline"), ...decline }] };
    }
    const accept = { action: { type: "offer", what, accept: true }, seats: undecided.slice(0, 1) };
    const answers = [
      { label: gettext("Accept"), ...accept, look: "primary" },
      { label: gettext("Decline"), ...decline },
    ];
    return { text: words.theirs, answers };
  });
}

/** @param {Shell} shell @param {number} now @returns {Prompt[]} */
function deadlines({ present: { match, seats } }, now) {
  /** @type {Prompt[]} */
  const open = [];
  if (match.abort_at !== undefined && match.abort_at - now < NEAR_MS) {
    // Translators: time is a countdown: "0:25" on the screen, and "25 seconds" when spoken.
    const text = gettext("Without a move, the match is aborted in %(time)s.");
    open.push({ text, until: match.abort_at, answers: [] });
  }
  const awaited = seats.some((seat) => match.to_act.includes(seat));
  if (match.tick_ms || !seats.length || awaited) return open;
  const claimants = seats.filter((seat) => match.allowed[seat]?.includes("claim"));
  for (const seat of seatNumbers(match)) {
    const { gone_at: until, side } = match.seats[seat];
    if (until === undefined) continue;
    // Against a side that has not moved there is no win to claim, and a claim aborts the match.
    const aborts = match.allowed[seat]?.includes("abort");
    if (claimants.length) {
      const label = aborts ? gettext("End the match") : gettext("Claim the win");
      const claim = { action: { type: "claim", what: "win" }, seats: claimants.slice(0, 1) };
      const text = gettext("%(side)s has left.", { side });
      open.push({ text, answers: [{ label, ...claim, look: "primary" }] });
    } else {
      const text = aborts
        ? gettext("%(side)s is away. You can end the match in %(time)s.", { side })
        : gettext("%(side)s is away. You can claim the win in %(time)s.", { side });
      open.push({ text, until, answers: [] });
    }
  }
  return open;
}

/** @param {Shell} shell @param {Prompt} prompt */
function draw(shell, { text, until, answers }) {
  const buttons = answers.map(({ label, action, seats, look }) =>
    button(label, () => seats.map((seat) => shell.act(action, { seat })), look),
  );
  const time = el("time", { dataset: { until } });
  return el("div", { class: "notice" }, el("p", null, withNodes(text, { time })), buttons);
}

/** What needs an answer or is counting down: offers, an absent opponent, a match about to be aborted. */

import { el } from "../../site/dom.js";
import { announce, toast } from "../../site/toast.js";
import { play } from "../sound.js";
import { button, refiller, setText } from "../widgets.js";
import { clockText, seatNumbers, sides } from "../wording.js";

/** @import { Shell } from "../shell.js" */

/**
 * @typedef {object} Prompt
 * @property {string} text
 * @property {number} [until] The server time that is counted down to, after the text.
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
      announce(until ? `${text} ${Math.ceil((until - now) / 1000)} seconds.` : text);
      if (answers.some((answer) => answer.look === "primary")) play("turn");
    }
    told = open.map((prompt) => prompt.text);
  });

  shell.on("event", ({ type, seat, what }) => {
    const { match, seats } = shell.present;
    if (type !== "declined" || seats.includes(seat)) return;
    toast(`${sides(match, [seat])} called off the ${what}.`);
  });
}

/** @param {Shell} shell @returns {Prompt[]} */
function offers({ present: { match, seats } }) {
  const voters = seats.filter((seat) => !match.tick_ms || match.to_act.includes(seat));
  return Object.entries(match.offers).map(([what, inFavour]) => {
    const undecided = voters.filter((seat) => !inFavour.includes(seat));
    const decline = { action: { type: "decline", what }, seats: voters.slice(0, 1) };
    if (voters.length && !undecided.length) {
      const text = `You offered a ${what}. Waiting for an answer.`;
      return { text, answers: [{ label: "Withdraw", ...decline }] };
    }
    const accept = {
      action: { type: "offer", what },
      seats: undecided.slice(0, 1),
      look: "primary",
    };
    const answers = [
      { label: "Accept", ...accept },
      { label: "Decline", ...decline },
    ];
    const text = `${sides(match, inFavour.slice(0, 1))} offers a ${what}.`;
    return { text, answers: voters.length ? answers : [] };
  });
}

/** @param {Shell} shell @param {number} now @returns {Prompt[]} */
function deadlines({ present: { match, seats } }, now) {
  /** @type {Prompt[]} */
  const open = [];
  if (match.abort_at !== undefined && match.abort_at - now < NEAR_MS) {
    open.push({
      text: "Without a move, the match is aborted in",
      until: match.abort_at,
      answers: [],
    });
  }
  if (match.tick_ms || !seats.length) return open;
  for (const seat of seatNumbers(match)) {
    const { gone_at: until, side } = match.seats[seat];
    if (until === undefined || seats.includes(seat)) continue;
    // Before the first move there is no win to claim, and a claim aborts the match.
    const label = match.can_abort ? "End the match" : "Claim the win";
    const claim = { label, action: { type: "claim", what: "win" }, seats, look: "primary" };
    const away = `${side} is away. You can ${label.toLowerCase()} in`;
    if (until <= now) open.push({ text: `${side} has left.`, answers: [claim] });
    else open.push({ text: away, until, answers: [] });
  }
  return open;
}

/** @param {Shell} shell @param {Prompt} prompt */
function draw(shell, { text, until, answers }) {
  const buttons = answers.map(({ label, action, seats, look }) =>
    button(label, () => seats.map((seat) => shell.act(action, { seat })), look),
  );
  const timer = until !== undefined && [" ", el("time", { dataset: { until } })];
  return el("div", { class: "notice" }, el("p", null, text, timer), buttons);
}

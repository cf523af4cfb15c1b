/** The page's words for what all games share. */

import { gettext } from "../site/i18n.js";

/** @import { Frame, GameEvent, GameUi, MatchFacts } from "./types.js" */

const list = new Intl.ListFormat("en");

/** @type {Record<string, string>} */
const WITHDRAWALS = {
  resigned: "resigned",
  timeout: "ran out of time",
  abandoned: "left the match",
};

/** @type {Record<string, string>} */
const ENDINGS = {
  agreed: "The players agreed to it.",
  aborted: "It was called off. No result and no rating change.",
  abandoned: "Everyone left.",
  timeout: "Time ran out.",
  too_long: "The match reached its longest allowed length.",
  annulled: "An admin annulled the result.",
  unfinished: "The record stops here.",
  fault: "The server could not go on with this match.",
};

const UNDECIDED = ["fault", "abandoned", "annulled", "unfinished"];

/** @param {MatchFacts} match */
export function isOver(match) {
  return match.status === "finished" || match.status === "aborted";
}

/**
 * Where one device is passed from side to side: the seat whose view it is sent now.
 * @param {{match: MatchFacts, seats: number[]}} present
 * @returns {number | undefined}
 */
export function handedTo({ match, seats }) {
  return match.start?.hand_over && seats.length ? match.to_act[0] : undefined;
}

/** @param {MatchFacts} match */
export function seatNumbers(match) {
  return Object.keys(match.seats).map(Number);
}

/**
 * The seats that other people hold in this person's team.
 * @param {{match: MatchFacts, seats: number[]}} present
 */
export function humanAllies({ match, seats }) {
  return teamOf(match, seats[0]).filter((seat) => !seats.includes(seat) && !match.seats[seat].bot);
}

/** The seats of a seat's team, or none in a match without teams. @param {MatchFacts} match @param {number} seat */
function teamOf(match, seat) {
  return match.teams?.find((members) => members.includes(seat)) ?? [];
}

/** The sides' names, as a list in a sentence. @param {MatchFacts} match @param {number[]} seats */
export function sides(match, seats) {
  return list.format(seats.map((seat) => match.seats[seat].side));
}

/** "some_name" as "Some name". @param {string} key */
export function titled(key) {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll(/[_-]/g, " ");
}

/** A span of time as a clock shows it: 4:05, 1:02:03 or 2d 5h. @param {number} ms */
export function clockText(ms) {
  const seconds = Math.floor(Math.max(ms, 0) / 1000);
  const hours = Math.floor(seconds / 3600);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  const minutes = Math.floor(seconds / 60) % 60;
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** @param {NonNullable<MatchFacts["control"]>} clock @param {boolean} [brief] As "10+5". */
export function describeClock({ base = 0, increment = 0, delay = 0, days }, brief = false) {
  if (days) return `${days} ${days === 1 ? "day" : "days"} a move`;
  if (brief && increment) return `${Number((base / 60).toFixed(2))}+${increment}`;
  const time = base % 60 ? `${base} s` : `${base / 60} min`;
  if (delay) return gettext("%(time)s, %(delay)s s delay", { time, delay });
  return increment ? `${time} + ${increment} s` : time;
}

/**
 * The line for an event that any game can have.
 * @param {GameEvent} event
 * @param {MatchFacts} match
 * @returns {ReturnType<GameUi["describe"]>}
 */
export function describeCommon({ type, seat, reason }, match) {
  if (type === "play_on") return { text: gettext("Play goes on from here") };
  if (type !== "withdrew" && type !== "takeback") return null;
  const did = type === "takeback" ? "took back a move" : (WITHDRAWALS[reason] ?? "is out");
  return { text: `${sides(match, [seat])} ${did}`, seat, aside: true };
}

/** @param {MatchFacts} match */
function whyAborted(match) {
  const aborter = seatNumbers(match).filter((seat) => match.seats[seat].left);
  const absent = seatNumbers(match).filter((seat) => match.seats[seat].no_show);
  if (aborter.length) {
    return gettext("%(side)s called it off. No result and no rating change.", {
      side: sides(match, aborter),
    });
  }
  if (!absent.length) return ENDINGS.aborted;
  return gettext("%(side)s never moved. No result and no rating change.", {
    side: sides(match, absent),
  });
}

/**
 * Who won and why, for the person holding `frame.seats`.
 * @param {Frame} frame
 * @param {GameUi} ui
 * @returns {{headline: string, why: string, sound: "win" | "lose" | "draw"}}
 */
export function describeResult({ match, seats }, ui) {
  const { winners, reason } = match.result ?? { winners: [], reason: "aborted" };
  const losers = seatNumbers(match).filter((seat) => !winners.includes(seat));
  let why = ENDINGS[reason] ?? `${titled(reason)}.`;
  if (WITHDRAWALS[reason] && losers.length === 1) {
    why = `${sides(match, losers)} ${WITHDRAWALS[reason]}.`;
  } else if (WITHDRAWALS[reason] && winners.length) {
    why = `The last opponent ${WITHDRAWALS[reason]}.`;
  }
  why = ui.ending(reason) ?? why;
  if (reason === "aborted") {
    return { headline: "Match aborted", why: whyAborted(match), sound: "draw" };
  }
  if (match.rated && Object.values(match.seats).some((seat) => seat.never_moved)) {
    why = `${why} ${gettext("Not every side moved, so no rating changes.")}`;
  }
  const named = `${sides(match, winners)} ${winners.length > 1 ? "win" : "wins"}`;
  const left = seats.length === 1 && match.seats[seats[0]].left;
  if (left && seatNumbers(match).length > (winners.length ? 2 : 1)) {
    if (winners.length) why = `${named}. ${why}`;
    return { headline: gettext("You left, and lost"), why, sound: "lose" };
  }
  if (!winners.length) {
    if (UNDECIDED.includes(reason)) return { headline: "No result", why, sound: "draw" };
    if (losers.length === 1) return { headline: "Game over", why, sound: "lose" };
    return { headline: "Draw", why, sound: "draw" };
  }
  const won = seats.some((seat) => winners.includes(seat));
  let headline = named;
  if (seats.length === 1 && won) headline = "You win";
  else if (seats.length === 1 && teamOf(match, seats[0]).length > 1) {
    headline = gettext("Your team loses");
  }
  return { headline, why, sound: won || !seats.length ? "win" : "lose" };
}

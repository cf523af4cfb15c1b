/** The page's words for what all games share. */

import { listText, numberText, unitText } from "../site/format.js";
import { gettext, ngettext, pgettext } from "../site/i18n.js";

/** @import { Frame, GameEvent, GameUi, MatchFacts } from "./types.js" */

/**
 * How a side went out: as a line of the move list, as the reason for a result, and as that reason
 * when there were several opponents.
 * @param {string} reason
 * @param {string} side
 */
function withdrawal(reason, side) {
  return {
    resigned: {
      line: gettext("%(side)s resigned", { side }),
      why: gettext("%(side)s resigned.", { side }),
      last: gettext("The last opponent resigned."),
    },
    timeout: {
      line: gettext("%(side)s ran out of time", { side }),
      why: gettext("%(side)s ran out of time.", { side }),
      last: gettext("The last opponent ran out of time."),
    },
    abandoned: {
      line: gettext("%(side)s left the match", { side }),
      why: gettext("%(side)s left the match.", { side }),
      last: gettext("The last opponent left the match."),
    },
  }[reason];
}

/** @type {Record<string, string>} */
const ENDINGS = {
  agreed: gettext("The players agreed to it."),
  aborted: gettext("It was called off. No result and no rating change."),
  abandoned: gettext("Everyone left."),
  timeout: gettext("Time ran out."),
  too_long: gettext("The match reached its longest allowed length."),
  annulled: gettext("An admin annulled the result."),
  unfinished: gettext("The record stops here."),
  fault: gettext("The server could not go on with this match."),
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
  return listText(seats.map((seat) => match.seats[seat].side));
}

/** "some_name" as "Some name". @param {string} key */
export function titled(key) {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll(/[_-]/g, " ");
}

/** A span of time as a clock shows it: 4:05, 1:02:03 or 2d 5h. @param {number} ms */
export function clockText(ms) {
  const seconds = Math.floor(Math.max(ms, 0) / 1000);
  const hours = Math.floor(seconds / 3600);
  if (hours >= 24)
    return `${unitText(Math.floor(hours / 24), "day")} ${unitText(hours % 24, "hour")}`;
  const minutes = Math.floor(seconds / 60) % 60;
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** @param {NonNullable<MatchFacts["control"]>} clock @param {boolean} [brief] As "10+5". */
export function describeClock({ base = 0, increment = 0, delay = 0, days }, brief = false) {
  if (days) return ngettext("%(count)s day a move", "%(count)s days a move", days);
  if (brief && increment)
    return `${numberText(base / 60, { maximumFractionDigits: 2 })}+${increment}`;
  const time =
    base % 60
      ? gettext("%(seconds)s s", { seconds: base })
      : gettext("%(minutes)s min", { minutes: base / 60 });
  // Translators: A clock. time is such as "10 min", and s is seconds.
  if (delay) return gettext("%(time)s, %(delay)s s delay", { time, delay });
  return increment ? gettext("%(time)s + %(increment)s s", { time, increment }) : time;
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
  const side = sides(match, [seat]);
  const text =
    type === "takeback"
      ? gettext("%(side)s took back a move", { side })
      : (withdrawal(reason, side)?.line ?? gettext("%(side)s is out", { side }));
  return { text, seat, aside: true };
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
  const withdrawn = withdrawal(reason, sides(match, losers));
  if (withdrawn && losers.length === 1) why = withdrawn.why;
  else if (withdrawn && winners.length) why = withdrawn.last;
  why = ui.ending(reason) ?? why;
  if (reason === "aborted") {
    return { headline: gettext("Match aborted"), why: whyAborted(match), sound: "draw" };
  }
  if (match.rated && Object.values(match.seats).some((seat) => seat.never_moved)) {
    why = `${why} ${gettext("Not every side moved, so no rating changes.")}`;
  }
  const names = { sides: sides(match, winners) };
  // Translators: sides is one side, such as "Red", or a list of them.
  const named = ngettext("%(sides)s wins", "%(sides)s win", winners.length, names);
  const left = seats.length === 1 && match.seats[seats[0]].left;
  if (left && seatNumbers(match).length > (winners.length ? 2 : 1)) {
    if (winners.length) why = `${named}. ${why}`;
    return { headline: gettext("You left, and lost"), why, sound: "lose" };
  }
  if (!winners.length) {
    if (UNDECIDED.includes(reason)) return { headline: gettext("No result"), why, sound: "draw" };
    if (losers.length === 1) return { headline: gettext("Game over"), why, sound: "lose" };
    return { headline: pgettext("result", "Draw"), why, sound: "draw" };
  }
  const won = seats.some((seat) => winners.includes(seat));
  let headline = named;
  if (seats.length === 1 && won) headline = gettext("You win");
  else if (seats.length === 1 && teamOf(match, seats[0]).length > 1) {
    headline = gettext("Your team loses");
  }
  return { headline, why, sound: won || !seats.length ? "win" : "lose" };
}

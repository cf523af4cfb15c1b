/** Before play: the invitation, and the seats to take, fill or close. */

import { el } from "../../site/dom.js";
import { api } from "../../site/http.js";
import { toast } from "../../site/toast.js";
import { button, refiller, seatBadge, setText } from "../widgets.js";
import { seatNumbers, titled } from "../wording.js";
import { invitation } from "./invitation.js";

/** @param {import("../shell.js").Shell} shell */
export function waitingRoom(shell) {
  const { id, game, status } = shell.present.match;
  if (status !== "waiting") return;
  const refillSeats = refiller(shell.slot("seats"));
  const refillExit = refiller(shell.slot("exit"));
  let creator = false;
  /** @type {string[]} */
  let levels = [];
  /** Whether a seat is kept for this person. */
  let challenged = false;
  /** @type {string[]} Whom the seats are kept for. Only the players are told. */
  let invited = [];
  const showInvitation = invitation(shell);

  /** @param {number} [seat] */
  async function join(seat) {
    if (await shell.post("join", { seat })) shell.live.socket.reopen();
  }

  async function leave() {
    if ((await shell.post("leave")) !== undefined) location.assign("/");
  }

  /** @param {number} seat */
  function botChoice(seat) {
    const options = levels.map((level) => el("option", { value: level }, titled(level)));
    const level = el("select", { "aria-label": "Computer's level" }, options);
    const add = button("Add computer", () =>
      shell.post(`seats/${seat}/bot`, { level: level.value }),
    );
    return el("div", { class: "bot-choice" }, levels.length > 1 && level, add);
  }

  /** @param {number} seat */
  function seatRow(seat) {
    const { match, seats } = shell.present;
    const { side, name, reserved } = match.seats[seat];
    const open = name === undefined;
    const fillable = open && creator && !reserved;
    const kept = challenged ? "Kept for you" : "Invited, not here yet";
    const holder = name ?? (reserved ? kept : "Open seat");
    const free = open && !reserved && !seats.length && !challenged;
    return el(
      "li",
      { class: open ? "vacant" : "" },
      seatBadge(shell, seat),
      el("p", null, el("bdi", null, holder), el("small", null, side)),
      seats.includes(seat) && el("span", { class: "badge" }, "you"),
      free && button(`Play as ${side}`, () => join(seat), "primary"),
      fillable && offersBot() && botChoice(seat),
      fillable &&
        seatNumbers(match).length > 2 &&
        button("Close", () => shell.post(`seats/${seat}/close`), "quiet"),
    );
  }

  function offersBot() {
    return creator && levels.length > 0 && !shell.present.match.rated;
  }

  /** The card's title, and the line under it. @param {boolean} anyFree */
  function wording(anyFree) {
    const { match, seats } = shell.present;
    if (!seats.length && challenged) return ["You are challenged", ""];
    if (!seats.length) return anyFree ? ["Take a seat", ""] : ["About to begin", "Stay to watch."];
    if (!anyFree) {
      const told = invited.length ? `The challenge is with ${invited.join(", ")}.` : "";
      return ["Waiting for an answer", told];
    }
    const listed = match.listed ? "Everyone in the hall can see this match. " : "";
    const bot = offersBot() ? "Rather not wait? Add the computer." : "";
    return ["Waiting for players", listed + bot];
  }

  function render() {
    const { match, seats } = shell.present;
    shell.slot("waiting").hidden = match.status !== "waiting";
    if (match.status !== "waiting") return;
    const holders = Object.values(match.seats).map(({ name, reserved }) => [name, reserved]);
    const anyFree = holders.some(([name, reserved]) => !name && !reserved);
    showInvitation(seats.length > 0 && anyFree);
    const [title, note] = wording(anyFree);
    setText(shell.slot("waiting-title"), title);
    setText(shell.slot("waiting-note"), note);
    refillSeats([holders, seats, creator, challenged], () => seatNumbers(match).map(seatRow));
    refillExit([seats, creator, challenged], () => {
      if (seats.length) return [button(creator ? "Cancel match" : "Leave seat", leave, "quiet")];
      return challenged
        ? [button("Accept", () => join(), "primary"), button("Decline", leave)]
        : [];
    });
  }

  shell.on("facts", render);
  Promise.all([api("GET", `matches/${id}`), api("GET", "games"), api("GET", "lobby/yours")]).then(
    ([facts, catalogue, own]) => {
      /** @param {{id: string}} row */
      const isThis = (row) => row.id === id;
      challenged = own.challenges.some(isThis);
      invited = own.matches.find(isThis)?.invited ?? [];
      /** @type {{name: string, bots: string[]}[]} */
      const games = catalogue.games;
      const bots = games.find(({ name }) => name === game)?.bots ?? [];
      levels = bots.filter((level) => level !== "random");
      creator = facts.yours;
      render();
    },
    (error) => toast(error.message),
  );
}

/** Before play: the invitation, and the seats to take, fill or close. */

import { el } from "../../site/dom.js";
import { api } from "../../site/http.js";
import { toast } from "../../site/toast.js";
import { button, crest, refiller } from "../widgets.js";
import { seatNumbers, titled } from "../wording.js";

/** @param {import("../shell.js").Shell} shell */
export function waitingRoom(shell) {
  const { id, game, status } = shell.present.match;
  if (status !== "waiting") return;
  const refillSeats = refiller(shell.slot("seats"));
  const refillExit = refiller(shell.slot("exit"));
  let creator = false;
  /** @type {string[]} */
  let levels = [];

  const link = /** @type {HTMLInputElement} */ (shell.slot("link"));
  link.value = location.origin + location.pathname;
  link.addEventListener("focus", () => link.select());
  shell.slot("copy").addEventListener("click", async () => {
    link.select();
    // The clipboard API is missing over plain HTTP, which is how a home network serves the site.
    if (navigator.clipboard) await navigator.clipboard.writeText(link.value);
    else document.execCommand("copy");
    toast("Link copied.");
  });

  /** @param {number} seat */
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
    return levels.length > 1 ? [level, add] : [add];
  }

  /** @param {number} seat */
  function seatRow(seat) {
    const { match, seats } = shell.present;
    const { side, name, reserved } = match.seats[seat];
    const open = name === undefined;
    const fillable = open && creator && !reserved;
    const holder = name ?? (reserved ? "Invited, not here yet" : "Open seat");
    return el(
      "li",
      { class: open ? "vacant" : "" },
      crest(shell, seat),
      el("p", null, el("bdi", null, holder), el("small", null, side)),
      seats.includes(seat) && el("span", { class: "badge" }, "you"),
      open && !seats.length && button(`Play as ${side}`, () => join(seat), "primary"),
      fillable && levels.length > 0 && botChoice(seat),
      fillable &&
        seatNumbers(match).length > 2 &&
        button("Close", () => shell.post(`seats/${seat}/close`), "quiet"),
    );
  }

  function render() {
    const { match, seats } = shell.present;
    shell.slot("waiting").hidden = match.status !== "waiting";
    if (match.status !== "waiting") return;
    const holders = Object.values(match.seats).map(({ name, reserved }) => [name, reserved]);
    shell.slot("invite").hidden = !seats.length;
    shell.slot("waiting-title").textContent = seats.length ? "Waiting for players" : "Take a seat";
    refillSeats([holders, seats, creator], () => seatNumbers(match).map(seatRow));
    refillExit([seats, creator], () => [
      seats.length > 0 && button(creator ? "Cancel match" : "Leave seat", leave, "quiet"),
    ]);
  }

  shell.on("facts", render);
  Promise.all([api("GET", `matches/${id}`), api("GET", "games")]).then(
    ([facts, catalogue]) => {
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

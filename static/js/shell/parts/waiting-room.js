/** Before play: the invitation, and the seats to take, fill or close. */

import { el } from "../../site/dom.js";
import { listText } from "../../site/format.js";
import { api } from "../../site/http.js";
import { gettext, pgettext } from "../../site/i18n.js";
import { levelName } from "../../site/levels.js";
import { goAfter } from "../../site/navigate.js";
import { toast } from "../../site/toast.js";
import { describeSpectators, NOTHING_TO_TELL, readSeating } from "../seating.js";
import { button, refiller, seatBadge, setText } from "../widgets.js";
import { seatNumbers } from "../wording.js";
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
  /** @type {string[]} Whom the seats are kept for. Only the players are told. */
  let invited = [];
  /** @type {number | null} The seat that is kept for this person. */
  let keptSeat = null;
  let seating = NOTHING_TO_TELL;
  /** Who sat where when `seating` was asked for. */
  let askedFor = "";
  const showInvitation = invitation(shell);

  /** @param {number} [seat] */
  async function join(seat) {
    if (await shell.post("join", { seat })) shell.live.socket.reopen();
  }

  /** A seat that changes hands can change what this person may do, or be their own. */
  async function refreshSeating() {
    const { match, seats } = shell.present;
    const now = JSON.stringify([seats, Object.values(match.seats).map(({ name }) => name)]);
    if (now === askedFor) return;
    askedFor = now;
    const fresh = await readSeating(id);
    if (now !== askedFor) return;
    seating = fresh;
    render();
  }

  /** Links for a guest at a rated match. Both come back here. */
  function accountLinks(mayRegister = true) {
    const next = `?next=${encodeURIComponent(location.pathname)}`;
    /** @type {(label: string, page: string, look: string) => HTMLElement} */
    const link = (label, page, look) =>
      el("a", { class: `button small ${look}`, href: `/account/${page}${next}` }, label);
    const signIn = link(gettext("Sign in"), "sign-in", mayRegister ? "" : "primary");
    if (!mayRegister) return [signIn];
    return [link(gettext("Register to play"), "register", "primary"), signIn];
  }

  /** What to know before taking a seat. */
  function terms() {
    const { refusal, notice, shows_secrets } = seating;
    const { spectators, start } = shell.present.match;
    const watching = `${describeSpectators({ spectators, shows_secrets })}.`;
    const played = start && gettext("It starts from a position that its creator has seen in full.");
    return [notice?.message, played, refusal?.message ?? watching].filter(Boolean).join(" ");
  }

  function leave() {
    const request = () => api("POST", `matches/${id}/leave`, {}).then(() => "/");
    goAfter(request).catch((error) => toast(error.message));
  }

  /** @param {number} seat */
  function botChoice(seat) {
    const options = levels.map((level) => el("option", { value: level }, levelName(level)));
    const level = el("select", { "aria-label": gettext("Computer's level") }, options);
    const add = button(gettext("Add computer"), () =>
      shell.post(`seats/${seat}/bot`, { level: level.value }),
    );
    return el("div", { class: "bot-choice" }, levels.length > 1 && level, add);
  }

  /** @param {number} seat */
  function seatRow(seat) {
    const { match, seats } = shell.present;
    const { side, name, guest, reserved } = match.seats[seat];
    const open = name === undefined;
    const fillable = open && creator && !reserved;
    const kept = seat === keptSeat ? gettext("Kept for you") : gettext("Invited, not here yet");
    const holder = name ?? (reserved ? kept : gettext("Open seat"));
    const free = open && !reserved && !seats.length && keptSeat === null && !seating.refusal;
    // In a rated match the site chooses among several open seats.
    const drawn = match.rated && Object.values(match.seats).filter((s) => !s.name).length > 1;
    const label = drawn ? gettext("Join") : gettext("Play as %(side)s", { side });
    return el(
      "li",
      { class: open ? "vacant" : "" },
      seatBadge(shell, seat),
      el(
        "p",
        null,
        el("bdi", null, holder),
        el("small", null, guest ? gettext("%(side)s · guest", { side }) : side),
      ),
      seats.includes(seat) &&
        el("span", { class: "badge" }, pgettext("beside a player's name", "you")),
      free && button(label, () => join(seat), "primary"),
      fillable && offersBot() && botChoice(seat),
      fillable &&
        !match.start &&
        seatNumbers(match).length > 2 &&
        button(
          pgettext("remove an open seat", "Close"),
          () => shell.post(`seats/${seat}/close`),
          "quiet",
        ),
    );
  }

  function offersBot() {
    return creator && levels.length > 0 && !shell.present.match.rated;
  }

  /** The card's title, and the line under it. @param {boolean} anyFree */
  function wording(anyFree) {
    const { match, seats } = shell.present;
    if (!seats.length && keptSeat !== null) return [gettext("You are challenged"), terms()];
    if (!seats.length)
      return anyFree
        ? [gettext("Take a seat"), terms()]
        : [gettext("About to begin"), gettext("Stay to watch.")];
    if (!anyFree) {
      const names = listText(invited, "unit");
      const told = names && gettext("You invited %(names)s to play.", { names });
      return [gettext("Waiting for an answer"), told];
    }
    const listed = match.listed ? gettext("Everyone in the hall can see this match.") : "";
    const bot = offersBot() ? gettext("Rather not wait? Add the computer.") : "";
    return [gettext("Waiting for players"), `${listed} ${bot}`.trim()];
  }

  function render() {
    const { match, seats } = shell.present;
    shell.slot("waiting").hidden = match.status !== "waiting";
    if (match.status !== "waiting") return;
    refreshSeating();
    const holders = Object.values(match.seats).map(({ name, reserved }) => [name, reserved]);
    const anyFree = holders.some(([name, reserved]) => !name && !reserved);
    showInvitation(seats.length > 0 && anyFree);
    const [title, note] = wording(anyFree);
    setText(shell.slot("waiting-title"), title);
    setText(shell.slot("waiting-note"), note);
    const caution = !seats.length && (seating.shows_secrets || !!seating.refusal);
    shell.slot("waiting-note").classList.toggle("caution", caution);
    const refusal = seating.refusal?.code;
    refillSeats([holders, seats, creator, keptSeat, refusal], () =>
      seatNumbers(match).map(seatRow),
    );
    refillExit([seats, creator, keptSeat, refusal], () => {
      if (seats.length)
        return [button(creator ? gettext("Cancel match") : gettext("Leave seat"), leave, "quiet")];
      if ("watchingOnly" in shell.root.dataset) return accountLinks(false);
      if (refusal === "not_rated") return accountLinks();
      return keptSeat !== null
        ? [button(gettext("Accept"), () => join(), "primary"), button(gettext("Decline"), leave)]
        : [];
    });
  }

  shell.on("facts", render);
  render();
  Promise.all([api("GET", `matches/${id}`), api("GET", "games"), api("GET", "lobby/yours")]).then(
    ([facts, catalogue, own]) => {
      /** @param {{id: string}} row */
      const isThis = (row) => row.id === id;
      keptSeat = own.challenges.find(isThis)?.kept_for_you ?? null;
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

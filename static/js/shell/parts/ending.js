/** The end: who won and why, the rematch, and the record. */

import { el } from "../../site/dom.js";
import { api } from "../../site/http.js";
import { gettext, pgettext } from "../../site/i18n.js";
import { goAfter, isLeaving, onStay } from "../../site/navigate.js";
import { announce, toast } from "../../site/toast.js";
import { NOTHING_TO_TELL, readSeating } from "../seating.js";
import { play } from "../sound.js";
import { button, refiller } from "../widgets.js";
import { describeResult, isOver, sides } from "../wording.js";
import { boardLink } from "./board-link.js";
import { notify } from "./notify.js";

/** @param {import("../shell.js").Shell} shell */
export function ending(shell) {
  const refill = refiller(shell.slot("result"));
  const { room } = shell.root.dataset;
  let wasOver = isOver(shell.present.match);
  let rematchId = shell.present.match.rematch?.id;
  let seating = NOTHING_TO_TELL;
  /** What became of the last rematch that was on offer. */
  let rematchNews = "";

  /** @param {string} label @param {Record<string, string>} props @param {string} [look] */
  const link = (label, props, look = "") =>
    el("a", { class: `button small ${look}`, ...props }, label);

  function playAgain() {
    const path = `matches/${shell.present.match.id}/rematch`;
    const request = async () => `/matches/${(await api("POST", path, {})).id}`;
    goAfter(request).catch((error) => toast(error.message));
  }

  function rematchControl() {
    const { match, seats } = shell.present;
    if (match.tournament) {
      const href = `/tournaments/${match.tournament}`;
      return link(gettext("Back to the standings"), { href }, "primary");
    }
    if (room) return link(gettext("Back to the room"), { href: `/rooms/${room}` }, "primary");
    if (!match.rematch) {
      const possible = seats.length > 0 && began() && !seating.refusal;
      return possible && button(gettext("Rematch"), playAgain, "primary");
    }
    const href = `/matches/${match.rematch.id}`;
    if (!seats.length) return link(gettext("Follow the rematch"), { href }, "primary");
    if (!offered()) return link(gettext("Go to the rematch"), { href }, "primary");
    const path = `challenges/${match.rematch.id}/decline`;
    const decline = () => api("POST", path).catch((error) => toast(error.message));
    return [
      button(gettext("Accept rematch"), playAgain, "primary"),
      button(gettext("Decline"), decline),
    ];
  }

  function began() {
    return Object.values(shell.present.match.seats).every((seat) => seat.name);
  }

  /** The sentence that offers this person a rematch, if one awaits their answer. */
  function offered() {
    const { match, seats } = shell.present;
    const { rematch } = match;
    if (!rematch || rematch.started || !seats.length || seats.includes(rematch.by)) return "";
    return gettext("%(side)s offers a rematch.", { side: sides(match, [rematch.by]) });
  }

  function result() {
    const described = describeResult(shell.frame, shell.ui);
    if (began()) return described;
    const why = seating.notice?.message ?? gettext("It was called off before it began.");
    return { ...described, headline: gettext("No match"), why };
  }

  function render() {
    // A panel that is already on show stays as it is while the page leaves. Otherwise Rematch
    // would turn into a link, and a second press on that would load the next page again.
    if (wasOver && isLeaving()) return;
    const { match, seats } = shell.present;
    const { headline, why } = result();
    const arranged = Boolean(match.tournament || room);
    const refusal = began() && !match.rematch && !arranged && seating.refusal?.message;
    const news = offered() || (match.rematch ? "" : rematchNews);
    const noRematch = refusal && gettext("No rematch. %(why)s", { why: refusal });
    const wait = began() && seats.length > 0 && match.status === "aborted" && seating.wait?.message;
    const counts =
      match.tournament &&
      match.status === "aborted" &&
      gettext("The standings show how the tournament counts it.");
    const record = {
      href: `/api/v1/matches/${match.id}/record`,
      download: `${match.game}-${match.id}.json`,
      "aria-label": gettext("Download record"),
    };
    refill([headline, why, match.rematch, match.secrets_kept, seats, news, noRematch, wait], () => [
      el("h2", null, headline),
      el("p", null, why, " ", el("strong", null, news)),
      ...[counts, noRematch, wait].map((line) =>
        line ? el("p", { class: "ending-note" }, line) : false,
      ),
      el(
        "div",
        { class: "button-row" },
        rematchControl(),
        !arranged &&
          (seats.length || seating.notice
            ? link(gettext("New game"), { href: "/" })
            : link(gettext("Watch another"), { href: "/watch/" })),
        boardLink(shell, gettext("Analyse")),
        match.status === "finished" && link(pgettext("file of a match's moves", "Record"), record),
      ),
    ]);
  }

  async function refreshSeating() {
    const { match, seats } = shell.present;
    if (began() && !seats.length) return;
    seating = await readSeating(match.id);
    render();
    if (!seating.notice) return;
    announce(seating.notice.message);
    notify(gettext("No match"), seating.notice.message, match.id);
  }

  /** @param {string} id A rematch that is no longer on offer. */
  async function tellOfRematch(id) {
    if (!shell.present.seats.length) return;
    rematchNews = (await readSeating(id)).notice?.message ?? "";
    if (rematchNews) announce(rematchNews);
    await refreshSeating();
  }

  onStay(() => wasOver && refreshSeating());

  let asked = false;
  shell.on("facts", (match) => {
    shell.slot("ending").hidden = !isOver(match);
    if (!isOver(match)) return;
    render();
    if (!asked) refreshSeating();
    if (!wasOver) {
      const { headline, why, sound } = result();
      announce(`${headline}. ${why}`);
      play(sound);
    } else if (offered() && match.rematch?.id !== rematchId) {
      announce(offered());
      notify(gettext("Rematch?"), offered(), match.id);
      play("turn");
    } else if (rematchId && !match.rematch) tellOfRematch(rematchId);
    asked = wasOver = true;
    rematchId = match.rematch?.id;
  });
}

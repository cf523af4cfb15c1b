/** The end: who won and why, the rematch, and the record. */

import { el } from "../../site/dom.js";
import { announce } from "../../site/toast.js";
import { play } from "../sound.js";
import { button, refiller } from "../widgets.js";
import { isOver, sides, verdict } from "../wording.js";

/** @param {import("../shell.js").Shell} shell */
export function ending(shell) {
  const refill = refiller(shell.slot("result"));
  let wasOver = isOver(shell.present.match);
  let rematchId = shell.present.match.rematch?.id;

  /** @param {string} label @param {Record<string, string>} props @param {string} [look] */
  const link = (label, props, look = "") =>
    el("a", { class: `button small ${look}`, ...props }, label);

  async function playAgain() {
    const next = await shell.post("rematch");
    if (next) location.assign(`/matches/${next.id}`);
  }

  function rematchControl() {
    const { match, seats } = shell.present;
    if (!match.rematch) {
      const possible = seats.length > 0 && Object.values(match.seats).every((seat) => seat.name);
      return possible && button("Rematch", playAgain, "primary");
    }
    const href = `/matches/${match.rematch.id}`;
    if (!seats.length) return link("Follow the rematch", { href }, "primary");
    if (seats.includes(match.rematch.by)) return link("Go to the rematch", { href }, "primary");
    return button("Accept rematch", playAgain, "primary");
  }

  shell.on("facts", (match) => {
    shell.slot("ending").hidden = !isOver(match);
    if (!isOver(match)) return;
    const { headline, why, mood } = verdict(shell.frame, shell.ui);
    const { seats } = shell.present;
    const by = match.rematch?.by;
    const offered = by !== undefined && seats.length > 0 && !seats.includes(by);
    const offer = offered ? `${sides(match, [by])} offers a rematch.` : "";
    const record = {
      href: `/api/v1/matches/${match.id}/record`,
      download: `${match.game}-${match.id}.json`,
      "aria-label": "Download record",
    };
    refill([headline, why, match.rematch, seats], () => [
      el("h2", null, headline),
      el("p", null, why, " ", el("strong", null, offer)),
      el(
        "div",
        { class: "button-row" },
        rematchControl(),
        link("New game", { href: "/" }),
        match.status === "finished" && link("Record", record),
      ),
    ]);
    if (!wasOver) {
      announce(`${headline}. ${why}`);
      play(mood);
    } else if (offer && match.rematch?.id !== rematchId) {
      announce(offer);
      play("turn");
    }
    wasOver = true;
    rematchId = match.rematch?.id;
  });
}

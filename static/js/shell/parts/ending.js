/** The end: who won and why, the rematch, and the record. */

import { el } from "../../site/dom.js";
import { api } from "../../site/http.js";
import { announce, toast } from "../../site/toast.js";
import { play } from "../sound.js";
import { button, refiller } from "../widgets.js";
import { describeResult, isOver, sides } from "../wording.js";
import { notify } from "./notify.js";

const NO_MATCH = { headline: "No match", why: "The challenge was declined or withdrawn." };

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
    const path = `challenges/${match.rematch.id}/decline`;
    const decline = () => api("POST", path).catch((error) => toast(error.message));
    return [button("Accept rematch", playAgain, "primary"), button("Decline", decline)];
  }

  shell.on("facts", (match) => {
    shell.slot("ending").hidden = !isOver(match);
    if (!isOver(match)) return;
    const unanswered = Object.values(match.seats).some((seat) => seat.reserved);
    const { headline, why, sound } = {
      ...describeResult(shell.frame, shell.ui),
      ...(unanswered && NO_MATCH),
    };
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
        seats.length ? link("New game", { href: "/" }) : link("Watch another", { href: "/watch/" }),
        match.status === "finished" && link("Record", record),
      ),
    ]);
    if (!wasOver) {
      announce(`${headline}. ${why}`);
      play(sound);
    } else if (offer && match.rematch?.id !== rematchId) {
      announce(offer);
      notify("Rematch?", offer, match.id);
      play("turn");
    }
    wasOver = true;
    rematchId = match.rematch?.id;
  });
}

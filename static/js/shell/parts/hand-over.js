/** Two people with one device and secrets to keep: covers the page each time that the turn passes. */

import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { handedTo } from "../wording.js";

/** @param {import("../shell.js").Shell} shell */
export function handOver(shell) {
  // The title takes the focus, so that the key which made a move cannot also lift the cover.
  const title = el("h2", { id: "hand-over-title", tabIndex: -1, autofocus: true });
  const news = el("p", { id: "hand-over-news" });
  const uncover = el("button", { class: "button primary", onclick: () => cover.close() });
  const cover = el(
    "dialog",
    { class: "hand-over", "aria-labelledby": title.id, "aria-describedby": news.id },
    news,
    title,
    uncover,
  );
  cover.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Escape") event.preventDefault();
  });
  document.body.append(cover);
  /** @type {number | undefined} */
  let shownTo;

  function coverIfPassed() {
    const { match } = shell.present;
    const seat = handedTo(shell.present);
    if (seat === shownTo) return;
    shownTo = seat;
    if (seat === undefined) return cover.close();
    const { side } = match.seats[seat];
    news.textContent = "";
    title.textContent = gettext("Pass the device to %(side)s", { side });
    uncover.textContent = gettext("Show %(side)s’s board", { side });
    if (!cover.open) cover.showModal();
  }

  shell.on("frame", coverIfPassed);
  coverIfPassed();
  shell.root.style.visibility = "";

  // Whoever has just moved cannot see the board any more, so they are told how it turned out.
  shell.on("event", (event) => {
    const line = shell.describe(event);
    if (line) news.textContent = line.spoken ?? line.text;
  });
}

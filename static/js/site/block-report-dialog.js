/** The dialog in which someone is blocked, unblocked or reported. */

import { button } from "../shell/widgets.js";
import { el } from "./dom.js";
import { guestMark } from "./guest-mark.js";
import { api } from "./http.js";
import { toast } from "./toast.js";

/** @typedef {{name: string, guest?: boolean, target: object}} Person */

const REASONS = {
  abuse: "Abuse or spam",
  cheating: "Cheating",
  stalling: "Stalling",
  other: "Something else",
};

/**
 * @param {string} title
 * @param {Person[]} people
 * @param {object} [more]
 * @param {HTMLElement} [more.lead] Shown above the people.
 * @param {() => void} [more.blocksChanged]
 */
export function openBlockReportDialog(title, people, { lead, blocksChanged } = {}) {
  const heading = el("h2", { id: "block-report-title" }, title);
  const problem = el("p", { class: "problem", role: "alert" });
  const blocked = el("div");
  const body = el("div");

  /** @param {string} path @param {object} request @param {string} done */
  async function post(path, request, done) {
    try {
      await api("POST", path, request);
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      return;
    }
    dialog.close();
    toast(done);
    if (path.startsWith("blocks")) blocksChanged?.();
  }

  /** @param {{name: string, guest?: boolean}} person @param {...HTMLElement} buttons */
  const row = ({ name, guest }, ...buttons) =>
    el(
      "p",
      { class: "person" },
      el("span", null, el("bdi", null, name), guest && guestMark()),
      buttons,
    );

  /** @param {Person} person */
  function personRow(person) {
    const { name, target } = person;
    const block = () => post("blocks", target, `${name} is blocked.`);
    return row(
      person,
      button("Block", block),
      button("Report", () => reportForm(person)),
    );
  }

  /** @param {Person} person */
  function reportForm({ name, target }) {
    const choices = Object.entries(REASONS).map(([value, title]) => new Option(title, value));
    const reason = el("select", null, choices);
    const note = el("textarea", { rows: 3, maxLength: 1000 });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const request = { ...target, reason: reason.value, note: note.value };
      post("reports", request, "Thank you. The admins will look at it.");
    };
    heading.replaceChildren("Report ", el("bdi", null, name));
    body.replaceChildren(
      el(
        "form",
        { onsubmit },
        el("label", { class: "field" }, "Reason", reason),
        el("label", { class: "field" }, "What happened?", note),
        el("button", { class: "button primary" }, "Send report"),
      ),
    );
    reason.focus();
  }

  /** @param {{blocks: {id: number, name: string, guest: boolean}[]}} stored */
  function listBlocks({ blocks }) {
    if (blocks.length) blocked.append(el("h3", null, "Blocked"));
    else if (!lead && !people.length) blocked.append("You have blocked nobody.");
    for (const { id, name, guest } of blocks) {
      const lift = () => post(`blocks/${id}/remove`, {}, `${name} is no longer blocked.`);
      blocked.append(row({ name, guest }, button("Unblock", lift)));
    }
  }

  body.append(
    lead ?? "",
    ...people.map(personRow),
    el("small", null, "Someone you block cannot write to you, challenge you or join your matches."),
    blocked,
  );
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "block-report", "aria-labelledby": "block-report-title", closedby: "any" },
    heading,
    body,
    problem,
    button("Close", () => dialog.close(), "quiet"),
  );
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  api("GET", "blocks").then(listBlocks, (error) => problem.append(error.message));
}

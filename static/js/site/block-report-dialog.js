/** The dialog in which someone is blocked, unblocked or reported. */

import { button } from "../shell/widgets.js";
import { el, withNodes } from "./dom.js";
import { guestMark } from "./guest-mark.js";
import { api } from "./http.js";
import { gettext, pgettext } from "./i18n.js";
import { toast } from "./toast.js";

/** @typedef {{name: string, guest?: boolean, target: object}} Person */

const REASONS = {
  abuse: gettext("Abuse or spam"),
  cheating: gettext("Cheating"),
  stalling: pgettext("reason for a report", "Stalling"),
  other: gettext("Something else"),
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
    const block = () => post("blocks", target, gettext("%(name)s is blocked.", { name }));
    return row(
      person,
      button(pgettext("verb", "Block"), block),
      button(pgettext("verb", "Report"), () => reportForm(person)),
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
      post("reports", request, gettext("Thank you. The admins will look at it."));
    };
    heading.replaceChildren(
      ...withNodes(gettext("Report %(name)s"), { name: el("bdi", null, name) }),
    );
    body.replaceChildren(
      el(
        "form",
        { onsubmit },
        el("label", { class: "field" }, gettext("Reason"), reason),
        el("label", { class: "field" }, gettext("What happened?"), note),
        el("button", { class: "button primary" }, gettext("Send report")),
      ),
    );
    reason.focus();
  }

  /** @param {{blocks: {id: number, name: string, guest: boolean}[]}} stored */
  function listBlocks({ blocks }) {
    if (blocks.length) blocked.append(el("h3", null, pgettext("heading over people", "Blocked")));
    else if (!lead && !people.length) blocked.append(gettext("You have blocked nobody."));
    for (const { id, name, guest } of blocks) {
      const lift = () =>
        post(`blocks/${id}/remove`, {}, gettext("%(name)s is no longer blocked.", { name }));
      blocked.append(row({ name, guest }, button(gettext("Unblock"), lift)));
    }
  }

  body.append(
    lead ?? "",
    ...people.map(personRow),
    el(
      "small",
      null,
      gettext("Someone you block cannot write to you, challenge you or join your matches."),
    ),
    blocked,
  );
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "block-report", "aria-labelledby": "block-report-title", closedby: "any" },
    heading,
    body,
    problem,
    button(gettext("Close"), () => dialog.close(), "quiet"),
  );
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  api("GET", "blocks").then(listBlocks, (error) => problem.append(error.message));
}

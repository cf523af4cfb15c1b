/** The dialog in which the chat is muted, and someone is blocked, unblocked or reported. */

import { el } from "../../site/dom.js";
import { api } from "../../site/http.js";
import { toast } from "../../site/toast.js";
import { button } from "../widgets.js";
import { seatNumbers } from "../wording.js";

/** @typedef {{name: string, target: object}} Person */

const REASONS = {
  abuse: "Abuse or spam",
  cheating: "Cheating",
  stalling: "Stalling",
  other: "Something else",
};

/**
 * @param {import("../shell.js").Shell} shell
 * @param {object} chat
 * @param {import("./chat.js").Message} [chat.message] Its author is the subject. Else the players are.
 * @param {boolean} chat.muted
 * @param {(muted: boolean) => void} chat.setMuted
 * @param {() => void} chat.blocksChanged
 */
export function openChatOptions(shell, { message, muted, setMuted, blocksChanged }) {
  const { match, seats } = shell.present;
  /** @type {Person[]} */
  const people = message
    ? [{ name: message.name, target: { message: message.id } }]
    : seatNumbers(match).flatMap((seat) => {
        const { name, bot } = match.seats[seat];
        return name && !bot && !seats.includes(seat) ? [{ name, target: { seat } }] : [];
      });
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
    if (path.startsWith("blocks")) blocksChanged();
  }

  /** @param {string} name @param {...HTMLElement} buttons */
  const row = (name, ...buttons) => el("p", { class: "person" }, el("bdi", null, name), buttons);

  /** @param {Person} person */
  function personRow(person) {
    const { name, target } = person;
    const block = () => post("blocks", { match: match.id, ...target }, `${name} is blocked.`);
    return row(
      name,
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
      const request = { match: match.id, ...target, reason: reason.value, note: note.value };
      post("reports", request, "Thank you. The admins will look at it.");
    };
    body.replaceChildren(
      el(
        "form",
        { onsubmit },
        el("h3", null, "Report ", el("bdi", null, name)),
        el("label", { class: "field" }, "Reason", reason),
        el("label", { class: "field" }, "What happened?", note),
        el("button", { class: "button primary" }, "Send report"),
      ),
    );
    reason.focus();
  }

  /** @param {{blocks: {id: number, name: string}[]}} stored */
  function listBlocks({ blocks }) {
    if (blocks.length) blocked.append(el("h3", null, "Blocked"));
    for (const { id, name } of blocks) {
      const lift = () => post(`blocks/${id}/remove`, {}, `${name} is no longer blocked.`);
      blocked.append(row(name, button("Unblock", lift)));
    }
  }

  const mute = el("input", { type: "checkbox", checked: muted });
  mute.addEventListener("change", () => setMuted(mute.checked));
  body.append(
    message ? el("blockquote", null, message.text) : el("label", null, mute, "Mute all chat"),
    ...people.map(personRow),
    el(
      "small",
      null,
      "Someone you block cannot write to you, challenge you or be paired with you.",
    ),
    blocked,
  );
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "chat-options", "aria-labelledby": "chat-options-title", closedby: "any" },
    el("h2", { id: "chat-options-title" }, "Mute, block or report"),
    body,
    problem,
    button("Close", () => dialog.close(), "quiet"),
  );
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  if (message) return;
  api("GET", "blocks").then(listBlocks, (error) => problem.append(error.message));
}

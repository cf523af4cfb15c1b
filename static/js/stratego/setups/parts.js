/** The small parts that the page of setups and the match's windows share. */

import { copyText } from "../../shell/clipboard.js";
import { el } from "../../site/dom.js";
import { ApiError } from "../../site/http.js";
import { gettext, ngettext } from "../../site/i18n.js";
import { hasAccount, NAME_LENGTH, reviewSetup } from "../../site/setup-store.js";

/** @import { Pieces, Review, Setup } from "../../site/setup-store.js" */

/** @param {string} label @param {() => unknown} onclick @param {string} [spoken] */
export const button = (label, onclick, spoken) =>
  el("button", { class: "button", type: "button", "aria-label": spoken, onclick }, label);

/** @param {string} [value] */
export function nameField(value = "") {
  const label = gettext("Name this setup");
  return el("input", { maxLength: NAME_LENGTH, placeholder: label, "aria-label": label, value });
}

export const whereKept = () =>
  hasAccount()
    ? gettext("Setups are kept with your account, are private, and suit either colour.")
    : gettext("Setups are kept in this browser, and suit either colour.");

/** A line that says how a request went. */
export function createStatus() {
  const element = el("p", { class: "setup-status", role: "status" });

  /** @param {string} text @param {boolean} [failed] */
  function say(text, failed = false) {
    element.textContent = text;
    element.classList.toggle("failed", failed);
  }

  /** Shows the sentence that `request` gives, or why it failed. @param {() => Promise<string>} request */
  async function report(request) {
    try {
      say(await request());
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      say(error.message, true);
      element.scrollIntoView({ block: "nearest" });
    }
  }

  return { element, say, report };
}

/** A setup's results, or else how many pieces it has. @param {Setup} setup */
export function summaryOf({ id, pieces, results }) {
  if (hasAccount() && !id) return gettext("Still in this browser only");
  if (results && results.wins + results.draws + results.losses) {
    return gettext("%(wins)s won · %(draws)s drawn · %(losses)s lost", results);
  }
  const size = Object.keys(pieces).length;
  return results
    ? ngettext("%(count)s piece, not played yet", "%(count)s pieces, not played yet", size)
    : ngettext("%(count)s piece", "%(count)s pieces", size);
}

/** The warnings, and then how usual the setup is. @param {Partial<Review>} review */
export function reviewList({ warnings = [], remarks = [] }) {
  return el(
    "ul",
    { class: "setup-review" },
    warnings.map(({ message }) =>
      el("li", { class: "warning" }, el("strong", null, gettext("Warning:")), " ", message),
    ),
    remarks.map((remark) => el("li", null, remark)),
  );
}

/**
 * The review of a setup that changes, and its text, which can be copied or pasted over.
 * @param {(pieces: Pieces) => void} pasted May throw an `ApiError`, to refuse them.
 */
export function createReviewPanel(pasted) {
  const review = el("div", { "aria-live": "polite" });
  const status = createStatus();
  const box = el("textarea", {
    rows: 4,
    spellcheck: false,
    wrap: "off",
    "aria-label": gettext("The setup as text"),
  });
  const hint = gettext(
    "Four rows of ten, front row first: numbers, S, B and F, and a dot for an empty square. The marshal may be 10 or 1.",
  );
  const read = () =>
    status.report(async () => {
      pasted((await reviewSetup({ text: box.value })).pieces);
      return gettext("The text is on the board.");
    });
  const copy = async () => {
    const copied = await copyText(box);
    status.say(copied ? gettext("Copied.") : gettext("Selected: copy it from the box."));
  };
  const text = el(
    "details",
    { class: "setup-text" },
    el("summary", null, gettext("Paste or export as text")),
    box,
    el("small", { class: "muted" }, hint),
    el(
      "div",
      { class: "setup-buttons" },
      button(gettext("Read the text"), read),
      button(gettext("Copy the text"), copy),
    ),
    status.element,
  );
  let asked = 0;

  /** @param {Pieces} pieces */
  async function show(pieces) {
    const number = ++asked;
    const typed = box.value;
    /** @type {Partial<Review>} */
    const found = Object.keys(pieces).length
      ? await reviewSetup({ pieces }).catch((error) => ({ remarks: [error.message] }))
      : {};
    if (number !== asked) return;
    review.replaceChildren(reviewList(found));
    if (box.value === typed) box.value = found.text ?? "";
  }

  return { review, text, show };
}

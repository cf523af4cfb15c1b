// Who is in the room, and what this person can do about it.

import { field } from "../lobby/fields.js";
import { liveList } from "../lobby/lists.js";
import { button } from "../shell/widgets.js";
import { confirmAction } from "../site/confirm.js";
import { el } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { toast } from "../site/toast.js";
import { ask, byId, post, rename } from "./page.js";
import { personName } from "./wording.js";

/** @import { Member, State } from "./types.js" */

/** @param {Member} member */
function manage({ id, name, creator }) {
  /** @param {string} value @param {string} label */
  const choice = (value, label) =>
    el("label", null, el("input", { type: "radio", name: "what", value, required: true }), label);
  const choices = el(
    "fieldset",
    { "aria-label": gettext("What to do") },
    choice("host", gettext("Make them the host")),
    !creator && choice("remove", gettext("Remove them from the room for good")),
  );
  const chosen = () => choices.querySelector(":checked")?.getAttribute("value");
  confirmAction(name, [choices], gettext("Confirm"), () => post(`members/${id}/${chosen()}`));
}

/** @param {string} [name] */
function askName(name) {
  const box = el("input", { name: "name", value: name, required: true, autocomplete: "nickname" });
  confirmAction(gettext("Change name"), [field(gettext("Your name"), box)], gettext("Save"), () =>
    rename(box.value),
  );
  box.select();
}

/** @param {Member & {own: boolean, manageable: boolean}} member */
function drawPerson(member) {
  const badges = [
    member.host && pgettext("who runs a room", "Host"),
    member.sitting_out && gettext("Only watching"),
    member.away && pgettext("not connected", "Away"),
  ].map((text) => text && el("span", { class: "badge" }, text));
  const more = button("⋯", () => manage(member), "quiet");
  more.ariaLabel = gettext("Manage %(name)s", { name: member.name });
  return el(
    "li",
    { class: member.own ? "own" : "" },
    el("span", null, personName(member)),
    badges,
    member.manageable && more,
  );
}

/** @returns {(state: State) => void} */
export function people() {
  const showList = liveList(byId("people"), drawPerson);
  const sitOut = /** @type {HTMLInputElement} */ (byId("sit-out"));
  /** @type {Member | undefined} */
  let shownOwn;
  sitOut.addEventListener("change", async () => {
    if (!(await ask("sit-out", { out: sitOut.checked }))) sitOut.checked = !sitOut.checked;
  });
  byId("rename").addEventListener("click", () => askName(shownOwn?.name));
  byId("leave").addEventListener("click", () => ask("leave"));

  return ({ room, own }) => {
    if (shownOwn && !own) toast(gettext("You are no longer in this room."));
    if (own?.host && shownOwn && !shownOwn.host) toast(gettext("You are now the host."));
    if (own?.sitting_out !== shownOwn?.sitting_out) sitOut.checked = Boolean(own?.sitting_out);
    shownOwn = own;
    showList(
      room.members.map((member) => ({
        ...member,
        own: member === own,
        manageable: Boolean(own?.host) && member !== own,
      })),
    );
    byId("own-choices").hidden = !own;
    byId("rename").hidden = !own?.guest;
  };
}

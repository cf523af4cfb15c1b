// Where the visitor stands, and the buttons to join, pause, come back and withdraw.

import { field } from "../lobby/fields.js";
import { button, refiller, setText } from "../shell/widgets.js";
import { confirmAction } from "../site/confirm.js";
import { el } from "../site/dom.js";
import { api } from "../site/http.js";
import { gettext, pgettext } from "../site/i18n.js";
import { keepScreenAwake } from "../site/screen-awake.js";
import { byId, page } from "./live.js";
import { act, may, post } from "./role.js";

/** @import { Facts, State } from "./types.js" */

/** @param {State} state */
function situation({ facts, own, pairings }) {
  const { status, round, players } = facts;
  if (own?.state === "removed") return gettext("The organiser has removed you.");
  if (status === "finished") {
    const place =
      own &&
      round &&
      gettext("You finished in place %(rank)s of %(players)s.", { rank: own.rank, players });
    return [facts.ending?.code !== "complete" && facts.ending?.message, place]
      .filter(Boolean)
      .join(" ");
  }
  if (own?.match) return gettext("Your match is in play.");
  if (facts.ending) return facts.ending.message;
  if (!page.may_play) return facts.takes_entries ? gettext("Only members take part here.") : "";
  if (!own) {
    if (page.you.join_refusal) return page.you.join_refusal;
    return status === "open" ? gettext("Entries are open.") : gettext("You can still join.");
  }
  if (own.state === "eliminated") return gettext("You are out. Stay and watch the rest.");
  if (own.state === "withdrawn") return gettext("You have withdrawn.");
  if (own.state === "absent") return gettext("You forfeited a match, so you are paused.");
  if (own.state === "paused") {
    return facts.format === "round_robin"
      ? gettext("You are paused, and forfeit each match until you resume.")
      : gettext("You are paused, and will not be paired until you resume.");
  }
  if (round === facts.planned_rounds) return gettext("The last matches are being played.");
  const bye = pairings.some(
    (p) => p.round === round && p.result === "bye" && p.entrants[0] === own.id,
  );
  if (bye) return gettext("You have a bye this round.");
  if (facts.clock?.days) return gettext("You are in. Each match will appear among your matches.");
  return status === "open" && facts.starts_at
    ? gettext("You are in. Have this page open at the start, to be taken to your board.")
    : gettext("You are in. Stay on this page, and you will be taken to your board.");
}

/** A guest's name is invented, and the organiser could not tell who they are. @param {string} current */
function joinAsGuest(current) {
  const input = el("input", { name: "name", required: true, value: current });
  const name = field(
    gettext("Your name"),
    input,
    gettext("Everyone will see it in the standings."),
  );
  confirmAction(gettext("Join as a guest"), [name], gettext("Join"), async () => {
    if (input.value !== page.guest_name) {
      page.guest_name = (await api("POST", "account", { name: input.value })).name;
      document.querySelector(".whoami bdi")?.replaceChildren(page.guest_name ?? "");
    }
    await post("join");
  });
  input.select();
}

/** @param {boolean} returning */
function join(returning) {
  return page.guest_name && !returning ? joinAsGuest(page.guest_name) : act("join");
}

/** @param {Facts} facts */
function withdraw({ status, format }) {
  if (status === "open") return act("withdraw");
  const forfeits = format === "knockout" || format === "round_robin";
  const what = forfeits
    ? gettext("A match in play goes on. You forfeit the matches after it.")
    : gettext("A match in play goes on. You keep your points, and are not paired again.");
  const send = () => post("withdraw");
  return confirmAction(
    gettext("Withdraw?"),
    [el("p", null, what)],
    pgettext("leave a tournament", "Withdraw"),
    send,
  );
}

/** @returns {(state: State) => void} */
export function ownPart() {
  const refill = refiller(byId("you-actions"));
  /** @param {string} href @param {string} label */
  const link = (href, label) => el("a", { class: "button primary", href }, label);

  return (state) => {
    const { facts, own } = state;
    const text = situation(state);
    byId("you").hidden = !text;
    setText(byId("you-text"), text);
    const paused = own?.state === "paused" || own?.state === "absent";
    const needsAccount = !page.may_play || (facts.rated && Boolean(page.guest_name));
    const signIn = needsAccount && facts.takes_entries;
    const waiting = own?.state === "active" && facts.status !== "finished";
    keepScreenAwake(waiting && !facts.clock?.days);
    refill([page.you.may, own?.match, own?.state, signIn, facts.status], () => [
      own?.match && link(`/matches/${own.match}`, gettext("Go to your board")),
      signIn && link(`/account/sign-in?next=${location.pathname}`, gettext("Sign in to join")),
      may("join") &&
        button(
          paused ? pgettext("go on after a pause", "Resume") : gettext("Join"),
          () => join(Boolean(own)),
          "primary",
        ),
      may("pause") && button(pgettext("verb", "Pause"), () => act("pause")),
      may("withdraw") &&
        own?.state !== "eliminated" &&
        button(pgettext("leave a tournament", "Withdraw"), () => withdraw(facts)),
    ]);
  };
}

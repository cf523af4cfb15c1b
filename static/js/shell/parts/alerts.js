/** Tells someone who is not looking: by the tab's title, by sound or notification, and through a screen reader. */

import { gettext } from "../../site/i18n.js";
import { announce } from "../../site/toast.js";
import { play } from "../sound.js";
import { notify, notifySwitch } from "./notify.js";

/** @param {import("../shell.js").Shell} shell */
export function alerts(shell) {
  const title = document.title;
  let status = shell.present.match.status;
  let wasAwaited = false;
  const bell = notifySwitch(shell.slot("notify"));
  /** @param {string} news */
  const tell = (news) => notify(news, title, shell.present.match.id);

  /** @param {import("../types.js").GameEvent} event */
  function speak(event) {
    const line = shell.describe(event);
    if (line) announce(line.spoken ?? line.text);
  }

  shell.on("event", speak);

  let spoken = shell.frame;
  shell.on("frame", (frame) => {
    if (frame !== spoken && shell.replay.pastFrame && !frame.match.tick_ms)
      frame.events.forEach(speak);
    spoken = frame;
  });

  shell.on("facts", (match) => {
    const { seats } = shell.present;
    const playing = match.status === "playing";
    const awaited = playing && seats.some((seat) => match.to_act.includes(seat));
    const alert = match.tick_ms ? gettext("In play") : gettext("Your turn");
    document.title = awaited ? `${alert} · ${title}` : title;
    if (playing && status === "waiting") {
      play("start");
      announce(gettext("The match has begun."));
      if (seats.length) tell(gettext("Your match has begun"));
    } else if (awaited && !wasAwaited && !match.tick_ms) {
      if (!document.hasFocus()) play("turn");
      announce(gettext("Your turn."));
      tell(gettext("Your turn"));
    } else if (status === "playing" && !playing && seats.length)
      tell(gettext("Your match is over"));
    bell.show(seats.length > 0 && (playing || match.status === "waiting"));
    status = match.status;
    wasAwaited = awaited;
  });
}

// Shows times in the browser's zone, with the offset that it has on each one's own date.

import { dateText } from "../site/format.js";

/** @param {string} moment In ISO format. */
export function localTime(moment) {
  const date = new Date(moment);
  return dateText(date, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

for (const time of document.querySelectorAll(".event-rows time")) {
  time.textContent = localTime(time.getAttribute("datetime") ?? "");
}

// Shows times in the browser's zone, with the offset that it has on each one's own date.

/** @param {string} moment In ISO format. */
export function localTime(moment) {
  const date = new Date(moment);
  return date.toLocaleString(document.documentElement.lang, {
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

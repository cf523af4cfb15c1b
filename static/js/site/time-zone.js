// Tells the server the browser's time zone, in which it then writes dates and times.

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function reportTimeZone() {
  const { lang, dataset } = document.documentElement;
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (zone === dataset.timeZone) return;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `time_zone=${zone}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;

  // This page was written before the server knew.
  for (const time of document.querySelectorAll("time")) {
    if (!time.dataset.shows) continue;
    const date = new Date(time.dateTime);
    const moment = date.toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
    const day = date.toLocaleDateString(lang, { dateStyle: "medium" });
    time.textContent = time.dataset.shows === "day" ? day : moment;
    time.title = moment;
  }
}

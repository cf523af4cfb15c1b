/** Keeps an import's page up to date, and loads it again for the report when the import ends. */

import { ApiError, api } from "./http.js";
import { gettext } from "./i18n.js";

const POLL_MS = 700;
const importId = document.querySelector("[data-import]")?.getAttribute("data-import");
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const goesOn = document.getElementById("import-state")?.textContent ?? "";

/** @param {string} id @param {string | number} value */
function show(id, value) {
  const node = document.getElementById(id);
  if (node && node.textContent !== String(value)) node.textContent = String(value);
}

async function poll() {
  try {
    const report = await api("GET", `imports/${importId}?brief=true`);
    const { status, read, total, imported, duplicates } = report;
    if (status === "done") return location.reload();
    progress.value = read;
    show("files-read", gettext("Files read: %(read)s of %(total)s", { read, total }));
    show("imported", imported);
    show("duplicates", duplicates);
    show("failures", read - imported - duplicates);
    show("import-state", goesOn);
  } catch (error) {
    if (error instanceof ApiError && [401, 404].includes(error.status)) return location.reload();
    show("import-state", gettext("The server cannot be reached. Nothing is lost: trying again."));
  }
  setTimeout(poll, POLL_MS);
}

setTimeout(poll, POLL_MS);

/** A page's button for blocking or reporting the account that it names, or for lifting blocks. */

import { openBlockReportDialog } from "./block-report-dialog.js";

const opener = document.getElementById("block-report-button");
const name = opener?.dataset.player;
opener?.addEventListener("click", () =>
  openBlockReportDialog(opener.textContent, name ? [{ name, target: { player: name } }] : []),
);

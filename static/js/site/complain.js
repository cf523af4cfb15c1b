/** A page's button for blocking or reporting the account that it names, or for lifting blocks. */

import { openComplaints } from "./complaints.js";

const opener = document.getElementById("complain");
const name = opener?.dataset.player;
opener?.addEventListener("click", () =>
  openComplaints(opener.textContent, name ? [{ name, target: { player: name } }] : []),
);

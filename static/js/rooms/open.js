// The front page's button that opens a room.

import { api } from "../site/http.js";
import { toast } from "../site/toast.js";

const button = /** @type {HTMLButtonElement} */ (document.getElementById("open-room"));

button.addEventListener("click", async () => {
  button.disabled = true;
  try {
    location.assign(`/rooms/${(await api("POST", "rooms")).id}`);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
    button.disabled = false;
  }
});
// This also serves when the Back button brings the page back as it was left.
addEventListener("pageshow", () => button.removeAttribute("disabled"));
button.disabled = false;

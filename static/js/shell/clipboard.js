/** Copying the text of a box. */

import { gettext } from "../site/i18n.js";
import { toast } from "../site/toast.js";

/**
 * Whether it was copied. If not, it is left selected.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyText(field) {
  field.select();
  // The clipboard API is missing over plain HTTP, which is how a home network serves the site.
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  return copied || document.execCommand("copy");
}

/** @param {HTMLInputElement} field @param {string} [copied] What to say, if it holds no link. */
export async function copyField(field, copied = gettext("Link copied.")) {
  toast((await copyText(field)) ? copied : gettext("It is selected: copy it from the box."));
}

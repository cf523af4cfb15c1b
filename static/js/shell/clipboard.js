/** Copying the text of a box. */

import { toast } from "../site/toast.js";

/** @param {HTMLInputElement} field @param {string} name What it holds, such as "Link". */
export async function copyField(field, name) {
  field.select();
  // The clipboard API is missing over plain HTTP, which is how a home network serves the site.
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  const done = copied || document.execCommand("copy");
  toast(done ? `${name} copied.` : `${name} selected: copy it from the box.`);
}

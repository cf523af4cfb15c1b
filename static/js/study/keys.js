/** The page's shortcuts, which leave fields and dialogs their own keys. */

/** @param {Record<string, () => unknown>} shortcuts By key, with letters in lower case. */
export function onKeys(shortcuts) {
  addEventListener("keydown", (event) => {
    const { key, target, defaultPrevented, altKey, ctrlKey, metaKey } = event;
    const shortcut = shortcuts[key.length === 1 ? key.toLowerCase() : key];
    if (!shortcut || defaultPrevented || altKey || ctrlKey || metaKey) return;
    if (target instanceof Element && target.closest("input, select, textarea, dialog")) return;
    event.preventDefault();
    shortcut();
  });
}

// Shows the notice for a browser that is too old. A classic script in ES5, which any of them parses.

/** The newest features that the site cannot do without. See "Browsers" in docs/playing.md. */
function browserIsSupported() {
  return (
    "popover" in HTMLElement.prototype &&
    "reset" in CanvasRenderingContext2D.prototype &&
    "toSorted" in Array.prototype &&
    CSS.supports("selector(&)") &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("width", "1cqw")
  );
}

if (!browserIsSupported()) document.documentElement.className += " old-browser";

// Runs before a page's own scripts. `unmarkedText()` then gives each text with a word that lacks
// the pseudo-language's mark, as [where it is, the text, those words].

(() => {
  const MARK = "\u200b";
  const ATTRIBUTES = ["aria-label", "aria-valuetext", "aria-description", "title", "alt"];
  /** These hold code, the names of keys, or what people have typed. */
  const NOT_PROSE = "script, style, noscript, code, kbd, pre, textarea, bdi, [translate=no]";
  /** Text that may be gone when the page is read: what was drawn, announced or toasted. */
  const passing = new Map();

  for (const name of ["fillText", "strokeText"]) {
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const draw = prototype[name];
      prototype[name] = function (text, ...rest) {
        passing.set(String(text), "canvas");
        return draw.call(this, text, ...rest);
      };
    }
  }

  new MutationObserver((changes) => {
    for (const { target } of changes) {
      const region = target.closest?.("[aria-live], [role=status], [role=alert], [role=log]");
      for (const [, text] of region ? textsIn(region) : []) passing.set(text, "live region");
    }
  }).observe(document, { childList: true, subtree: true });

  // What Intl words in the page's language counts as translated, and in any other does not.
  const worded = (text, language) =>
    language === document.documentElement.lang ? text.replace(/\p{L}+/gu, `$&${MARK}`) : text;
  for (const { prototype } of [Number, Date]) {
    const format = prototype.toLocaleString;
    prototype.toLocaleString = function (language, options) {
      return worded(format.call(this, language, options), language);
    };
  }
  Intl.ListFormat = class extends Intl.ListFormat {
    constructor(language, options) {
      super(language, options);
      this.language = language;
    }

    format(items) {
      return this.formatToParts(items)
        .map(({ type, value }) => (type === "literal" ? worded(value, this.language) : value))
        .join("");
    }
  };

  /** Hidden elements count too: they are dialogs, help and the like, waiting to be shown. */
  function* textsIn(element) {
    const where = element.localName + [...element.classList].map((name) => `.${name}`).join("");
    for (const name of [...ATTRIBUTES, "placeholder", "label"]) {
      if (element.hasAttribute(name)) yield [`${where}[${name}]`, element.getAttribute(name)];
    }
    if (element.matches(NOT_PROSE)) return;
    if (element.matches("input:is([type=submit], [type=button])")) yield [where, element.value];
    for (const part of ["::before", "::after"]) {
      const { content } = getComputedStyle(element, part);
      if (content.startsWith('"')) yield [where + part, content];
    }
    for (const child of element.childNodes) {
      if (child instanceof Text) yield [where, child.data];
      else if (child instanceof Element) yield* textsIn(child);
    }
  }

  /** Squares, ids, addresses and single letters are not words. */
  const unmarkedWords = (text) =>
    (text.replace(/\S*(@|:\/\/)\S*/g, "").match(/[\p{L}\d_]+\u200b?/gu) ?? []).filter((word) =>
      /^\p{L}{2,}$/u.test(word),
    );

  window.unmarkedText = () =>
    [...textsIn(document.documentElement), ...[...passing].map(([text, where]) => [where, text])]
      .map(([where, text]) => [where, text.replaceAll(MARK, "").trim(), unmarkedWords(text)])
      .filter(([, , words]) => words.length);
})();

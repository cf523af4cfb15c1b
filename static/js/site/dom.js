/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * Build an element. Text stays text: nothing here is read as HTML.
 *
 * In `props`, `onclick` and the like add listeners, `dataset` and `style` take objects, and the
 * rest are set as properties where the element has them and as attributes (`class`, `for`,
 * `aria-label`) otherwise. Null and undefined are left out, as are children that are false.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any> | null} [props]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, props, ...children) {
  const node = document.createElement(tag);
  // Children come first, so that a select has its options before it is given a value.
  for (const child of children.flat()) {
    if (child === false || child === null || child === undefined) continue;
    node.append(child instanceof Node ? child : String(child));
  }
  for (const [key, value] of Object.entries(props ?? {})) {
    if (value !== null && value !== undefined) setProp(node, key, value);
  }
  return node;
}

/**
 * A translated sentence as children, with nodes in place of its `%(name)s` placeholders.
 * @param {string} sentence
 * @param {Record<string, Node | (Node | string)[]>} nodes
 */
export function withNodes(sentence, nodes) {
  return sentence.split(/%\((\w+)\)s/).flatMap((part, index) => (index % 2 ? nodes[part] : part));
}

/**
 * @param {HTMLElement} node
 * @param {string} key
 * @param {any} value
 */
function setProp(node, key, value) {
  if (key.startsWith("on")) {
    if (value) node.addEventListener(key.slice(2).toLowerCase(), value);
  } else if (key === "dataset") {
    Object.assign(node.dataset, value);
  } else if (key === "style") {
    for (const [name, setting] of Object.entries(value)) {
      if (name.includes("-")) node.style.setProperty(name, setting);
      else Reflect.set(node.style, name, setting);
    }
  } else if (!(key in node && Reflect.set(node, key, value))) {
    if (value !== false || key.startsWith("aria-")) node.setAttribute(key, value);
  }
}

// Building elements. Strings become text nodes, so that a player's words can never become markup.

/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * Makes an element. An attribute whose value is a function is a listener, as in `onclick`. One that is false or
 * missing is left out, and so is such a child.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} [attributes]
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * Makes an element of a drawing, as `element` does one of the page.
 * @param {string} tag
 * @param {Parameters<typeof element>[1]} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function shape(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A line drawing that stands beside words which say the same.
 * @param {string} path In a box of 24 by 24.
 */
export function icon(path) {
  return shape("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, shape("path", { d: path }));
}

/**
 * @template {Element} Made
 * @param {Made} made
 * @param {NonNullable<Parameters<typeof element>[1]>} attributes
 * @param {(Child | Child[])[]} children
 */
function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name.replace(/^on/, ""), value);
    else if (isGiven(value)) made.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat().filter(isGiven)) made.append(child instanceof Node ? child : String(child));
  return made;
}

/** @param {unknown} value */
function isGiven(value) {
  return value !== null && value !== undefined && value !== false;
}

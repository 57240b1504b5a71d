// What every puzzle's drawing code shares. A page holds this file, player.js, page.js and one
// puzzle's scripts, in that order and in one scope.
/* exported html, svg, set, mix, ease, clamp, required, drawPips */

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {{x: number, y: number}} Point */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @returns {E}
 */
function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * Appends an HTML element to `parent`.
 * @param {Element} parent
 * @param {string} tag
 * @param {string} className
 * @param {string | number} [text]
 */
function html(parent, tag, className, text = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  element.textContent = String(text);
  return element;
}

/**
 * Appends an SVG element to `parent`.
 * @param {Element} parent
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {string | number} [text]
 */
function svg(parent, tag, attributes = {}, text = "") {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  element.textContent = String(text);
  return set(element, attributes);
}

/**
 * An element that the page's markup is known to hold.
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement}
 */
function required(parent, selector) {
  const element = parent.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** @type {(from: Point, to: Point, share: number) => Point} */
const mix = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** @type {(share: number) => number} */
const ease = (share) => share * share * (3 - 2 * share);

/** For each number, its pips as places in a three-by-three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * Fills `side` with a die's pips, for a side of length 1 around the origin.
 * @type {(side: Element, number: number) => void}
 */
function drawPips(side, number) {
  side.replaceChildren();
  for (const pip of PIPS[number] ?? []) {
    const [cx, cy] = [((pip % 3) - 1) * 0.24, (Math.floor(pip / 3) - 1) * 0.24];
    svg(side, "circle", number === 1 ? { r: 0.16, class: "pip ace" } : { cx, cy, r: 0.088, class: "pip" });
  }
}

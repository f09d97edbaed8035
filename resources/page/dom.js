// The page's elements and colours.

/** @param {string} id */
export function byId(id) {
  return one(`#${id}`, HTMLElement);
}

/**
 * The element of some kind that a selector finds.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
export function one(selector, kind) {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${selector}`);
}

/**
 * A new element. A string among its children is always text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * A line of a list that can be chosen.
 * @param {() => void} choose
 * @param {(Node | string)[]} children
 */
export function entry(choose, ...children) {
  const button = make("button", "entry", ...children);
  button.addEventListener("click", choose);
  return button;
}

/**
 * Changes an element's text only if it differs, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * One of the game's colours.
 * @param {string} name
 */
export function colour(name) {
  return document.documentElement.style.getPropertyValue(`--${name}`);
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * Fills a canvas with a colour, at its size on the screen, and returns its context, which measures in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {string} ground
 */
export function cleared(canvas, ground) {
  // Beyond twice the density, a phone paints more slowly and looks no better.
  const density = Math.min(devicePixelRatio, 2);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.setTransform(density, 0, 0, density, 0, 0);
  context.fillStyle = ground;
  context.lineJoin = context.lineCap = "round";
  context.fillRect(0, 0, canvas.clientWidth + 1, canvas.clientHeight + 1);
  return context;
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

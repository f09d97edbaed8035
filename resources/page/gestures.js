// Dragging, pinching, scrolling and tapping the map.

import { camera } from "#camera";
import { byId } from "#dom";
import { regionAt } from "#outlines";

/** @import { Point } from "#replay" */

/** A press that moves fewer pixels than this is a tap. */
const TAP = 6;
/** The wheel doubles the zoom in so many pixels, and a line of it counts as so many. */
const WHEEL = 300;
const LINE = 33;

const map = byId("map");
/** @type {Map<number, Point>} */
const pointers = new Map();
let isTap = false;

/** The middle of the pointers that are down, and how far apart the first two are. */
function grip() {
  const [one, other = one] = pointers.values();
  /** @type {Point} */
  const middle = [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
  return { middle, spread: Math.hypot(one[0] - other[0], one[1] - other[1]) };
}

/** @param {PointerEvent} event */
function move(event) {
  const last = pointers.get(event.pointerId);
  if (!last || (isTap && Math.hypot(event.offsetX - last[0], event.offsetY - last[1]) < TAP)) return;
  isTap = false;
  const before = grip();
  pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
  const after = grip();
  camera.pan(after.middle[0] - before.middle[0], after.middle[1] - before.middle[1]);
  if (before.spread > 0) camera.zoom(after.spread / before.spread, after.middle);
}

/** @param {PointerEvent} event */
function release(event) {
  if (pointers.delete(event.pointerId) && isTap && event.type === "pointerup") {
    camera.followed = regionAt(camera.view.toMap([event.offsetX, event.offsetY])) ?? camera.followed;
  }
}

/** @param {() => void} redraw */
export function watchGestures(redraw) {
  map.addEventListener("pointerdown", (event) => {
    map.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    isTap = pointers.size === 1;
  });
  map.addEventListener("pointermove", (event) => {
    move(event);
    if (pointers.size > 0) redraw();
  });
  map.addEventListener("pointerup", release);
  map.addEventListener("pointercancel", release);
  const scroll = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    camera.zoom(2 ** ((-event.deltaY * (event.deltaMode ? LINE : 1)) / WHEEL), [event.offsetX, event.offsetY]);
    redraw();
  };
  map.addEventListener("wheel", scroll, { passive: false });
}

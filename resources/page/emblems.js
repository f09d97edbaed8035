// Flags, users' emblems and crests.

import { contextOf, make } from "#dom";
import { replay } from "#replay";

/** @import { Box, Look } from "#replay" */

/** An emblem is painted once, in a square of so many pixels. */
const SIDE = 96;

const images = await Promise.all(
  replay.images.map(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image;
  }),
);

/** @type {WeakMap<Look, HTMLCanvasElement>} */
const painted = new WeakMap();
/** @type {WeakMap<HTMLCanvasElement, Look | undefined>} */
const shown = new WeakMap();

/** @param {Look} look */
export function emblemOf(look) {
  let canvas = painted.get(look);
  if (canvas) return canvas;
  canvas = Object.assign(make("canvas", ""), { width: SIDE, height: SIDE });
  const context = contextOf(canvas);
  context.setTransform(SIDE / 2, 0, 0, SIDE / 2, SIDE / 2, SIDE / 2);
  if (look.image !== null) {
    const { width, height } = images[look.image];
    const [across, down] = [width, height].map((side) => side / Math.max(width, height));
    context.imageSmoothingQuality = "high";
    context.drawImage(images[look.image], -across, -down, 2 * across, 2 * down);
  }
  for (const [path, colour] of look.crest) {
    context.fillStyle = colour;
    context.fill(new Path2D(replay.paths[path]));
  }
  painted.set(look, canvas);
  return canvas;
}

/**
 * Puts an emblem on a canvas of its own, or with none, hides that.
 * @param {HTMLCanvasElement} canvas
 * @param {Look | undefined} look
 */
export function showEmblem(canvas, look) {
  if (shown.has(canvas) && shown.get(canvas) === look) return;
  shown.set(canvas, look);
  Object.assign(canvas, { width: SIDE, height: SIDE, hidden: !look });
  if (look) contextOf(canvas).drawImage(emblemOf(look), 0, 0);
}

/**
 * Stretches a flag over a box, and runs its edges on to fill a larger one.
 * @param {CanvasRenderingContext2D} context
 * @param {number} flag
 * @param {Box} box
 * @param {Box} filled
 */
export function stretchFlag(context, flag, box, filled) {
  const image = images[flag];
  // Along one axis: the first pixel before the box, the last one after it, and then all of them within it.
  const [columns, rows] = [image.width, image.height].map((count, axis) => {
    const [from, to] = [box[axis], box[axis + 2]];
    const middle = (from + to) / 2;
    return [
      [0, 1, filled[axis], middle],
      [count - 1, 1, middle, filled[axis + 2]],
      [0, count, from, to],
    ].filter((band) => band[2] < band[3]);
  });
  for (const [column, width, left, right] of columns) {
    for (const [row, height, top, bottom] of rows) {
      context.drawImage(image, column, row, width, height, left, top, right - left, bottom - top);
    }
  }
}

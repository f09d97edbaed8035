// The map's shapes as paths, at the level of detail that a view needs.

import { contextOf } from "#dom";
import { replay } from "#replay";

/** @import { Box, Level, Line, Point } from "#replay" */

const { levels, regions, order } = replay.outlines;

/**
 * @param {Box} one
 * @param {Box} other
 */
export function meets(one, other) {
  return one[0] <= other[2] && other[0] <= one[2] && one[1] <= other[3] && other[1] <= one[3];
}

/** @param {Path2D[]} paths */
export function joined(paths) {
  const all = new Path2D();
  for (const path of paths) all.addPath(path);
  return all;
}

/** One level of detail. Each path is made when it is first needed. */
export class Shapes {
  /** @type {WeakMap<Line[], Path2D>} */
  #paths = new WeakMap();

  /** @param {Level} level */
  constructor(level) {
    this.level = level;
  }

  /** @param {Line[]} lines */
  path(lines = []) {
    let path = this.#paths.get(lines);
    if (path) return path;
    path = new Path2D();
    for (const line of lines) {
      for (let place = 0, x = 0, y = 0; place < line.length; place += 2) {
        x += line[place] * this.level.step;
        y += line[place + 1] * this.level.step;
        if (place === 0) path.moveTo(x, y);
        else path.lineTo(x, y);
      }
    }
    this.#paths.set(lines, path);
    return path;
  }

  /** @type {(region: number) => Path2D} */
  region = (region) => this.path(this.level.rings[region]);

  /** @type {(border: number) => Path2D} */
  border = (border) => this.path(this.level.borders[border]);
}

const shapes = levels.map((level) => new Shapes(level));

/**
 * The coarsest shapes that look exact at so many pixels to the unit.
 * @param {number} scale
 */
export function shapesAt(scale) {
  return shapes.find(({ level }) => level.scale >= scale) ?? shapes[shapes.length - 1];
}

const probe = contextOf(document.createElement("canvas"));

/** @param {Point} point */
export function regionAt([x, y]) {
  const isHit = (/** @type {number} */ region) => probe.isPointInPath(shapesAt(Infinity).region(region), x, y);
  return order.findLast((region) => meets(regions[region].bounds, [x, y, x, y]) && isHit(region));
}

// What moves over the land: glows along the two sides' edges, fronts, and the arrow.

import { colour, contextOf, make, reducedMotion } from "#dom";
import { stretchFlag } from "#emblems";
import { joined } from "#outlines";
import { clamp, playback, progress, turnNumbered } from "#playback";
import { replay } from "#replay";

/** @import { Scene } from "#land" */
/** @import { Fight, Front } from "#replay" */
/** @typedef {{fight: Fight, along: number, opacity: number}} Moving */

/** The seconds that glows and the arrow take to fade in or out. */
const FADE = 0.35;
/** At most so many fronts move at once. */
const MOST_FRONTS = 20;
/** A front's bright edge is so many pixels wide. */
const EDGE = 12;
const ARROW = new Path2D("M-22 0L4-4V-11L22 0 4 11V4Z");

const stripes = Object.assign(make("canvas", ""), { width: 8, height: 8 });
Object.assign(contextOf(stripes), { strokeStyle: "#fff8", lineWidth: 2 }).stroke(
  new Path2D("M-2 2l4-4M0 8l8-8M6 10l4-4"),
);

/** The fights that are under way, or the one that is rested on. @returns {Moving[]} */
export function fightsNow() {
  const { stepped, time, turn } = playback;
  if (stepped !== null) {
    const { fight } = turnNumbered(stepped);
    return fight ? [{ fight, along: 0.5, opacity: 1 }] : [];
  }
  const moving = [];
  for (let number = turn + 1; turnNumbered(number)?.motion[0] - FADE <= time; number++) {
    const { fight, motion } = turnNumbered(number);
    const opacity = clamp(Math.min(time - motion[0] + FADE, motion[1] - time) / FADE, 0, 1);
    const along = reducedMotion.matches ? 0 : progress(motion, time);
    if (fight && (fight.isTold || fight.front?.isRepulsed === false)) moving.push({ fight, along, opacity });
  }
  return moving.toSorted((one, other) => Number(one.fight.isTold) - Number(other.fight.isTold)).slice(-MOST_FRONTS);
}

/**
 * The borders and coasts around some regions, as one path.
 * @param {Scene} scene
 * @param {(region: number) => boolean} isWithin
 */
export function edgeOf({ shapes, seenBorders }, isWithin) {
  const isEdge = (/** @type {number} */ border) => {
    const [own, across] = replay.outlines.borders[border];
    return isWithin(own) !== (across !== null && isWithin(across));
  };
  return joined(seenBorders.filter(isEdge).map(shapes.border));
}

/**
 * @param {Scene} scene
 * @param {Moving} moving
 */
function paintGlows(scene, { fight, opacity }) {
  const { context, state, shapes, seenRegions } = scene;
  for (const [realm, hue, width] of fight.glows) {
    const isOwn = (/** @type {number} */ region) => state.owners[region] === realm;
    const edge = edgeOf(scene, isOwn);
    context.save();
    context.clip(joined(seenRegions.filter(isOwn).map(shapes.region)));
    context.strokeStyle = hue;
    for (const [reach, strength] of [
      [0.85, 0.15],
      [0.65, 0.25],
      [0.48, 0.4],
      [0.32, 1],
    ]) {
      context.lineWidth = 2 * width * reach;
      context.globalAlpha = opacity * strength;
      context.stroke(edge);
    }
    context.restore();
  }
}

/**
 * @param {Scene} scene
 * @param {Front} front
 * @param {number} along
 * @param {string} edge
 */
function paintFront({ context, state, shapes, view }, front, along, edge) {
  const radius = front.reach * (front.isRepulsed ? Math.sin(along * Math.PI) : along);
  if (radius <= 0) return;
  const flag = state.looks[front.realm]?.flag ?? null;
  const box = state.flagBoxes[front.realm]?.[front.attack ? state.flagPlaces[front.attack[0]] : 0];
  const disc = new Path2D();
  disc.arc(...front.from, radius, 0, 2 * Math.PI);
  context.save();
  context.clip(joined(front.regions.map(shapes.region)));
  context.clip(disc);
  context.fillStyle = front.colour;
  if (flag !== null && box) stretchFlag(context, flag, box, view.seen);
  else context.fill(disc);
  const bright = context.createRadialGradient(
    ...front.from,
    Math.max(radius - EDGE / view.scale, 0),
    ...front.from,
    radius,
  );
  bright.addColorStop(0, `${edge}00`);
  bright.addColorStop(1, edge);
  context.fillStyle = bright;
  context.fill(disc);
  context.restore();
}

/**
 * Paints what lies on the land and under its borders.
 * @param {Scene} scene
 */
export function paintFights(scene) {
  const { context, shapes, view, fights } = scene;
  for (const moving of fights) {
    const { front, isTold } = moving.fight;
    if (playback.stepped === null) {
      paintGlows(scene, moving);
      if (front) paintFront(scene, front, moving.along, isTold ? colour("front") : front.edge);
    } else if (front?.attack && !front.isRepulsed) {
      const pattern = /** @type {CanvasPattern} */ (context.createPattern(stripes, "repeat"));
      pattern.setTransform(new DOMMatrix().scale(0.75 / view.scale));
      context.fillStyle = pattern;
      context.fill(joined(front.regions.map(shapes.region)));
    }
  }
}

/**
 * Paints the arrow of the attack that is being told of, in pixels.
 * @param {Scene} scene
 */
export function paintArrow({ context, view, fights }) {
  for (const { fight, along, opacity } of fights) {
    if (!fight.front?.attack || (!fight.isTold && playback.stepped === null)) continue;
    const size = clamp((replay.outlines.regionWidth * view.scale) / 44, 0.5, 1.3);
    context.save();
    context.translate(...view.toCanvas(fight.front.from));
    context.rotate((fight.front.attack[1] * Math.PI) / 180);
    context.scale(size, size);
    context.translate(16 * (fight.front.isRepulsed ? Math.sin(along * Math.PI) / 2 : along) - 16, 0);
    Object.assign(context, {
      globalAlpha: opacity,
      lineWidth: 4,
      strokeStyle: colour("line"),
      fillStyle: colour("text"),
    });
    context.stroke(ARROW);
    context.fill(ARROW);
    context.restore();
  }
}

// The map and the minimap.

import { camera, fitted, View } from "#camera";
import { cleared, colour, one } from "#dom";
import { stretchFlag } from "#emblems";
import { edgeOf, fightsNow, paintArrow, paintFights } from "#fighting";
import { joined, meets, shapesAt } from "#outlines";
import { clamp, playback, turnNumbered } from "#playback";
import { replay } from "#replay";

/** @import { State } from "#changes" */
/** @import { Moving } from "#fighting" */
/** @import { Shapes } from "#outlines" */
/** @import { Point } from "#replay" */
/**
 * What one frame is painted from.
 * @typedef {object} Scene
 * @property {CanvasRenderingContext2D} context
 * @property {State} state
 * @property {View} view
 * @property {Shapes} shapes
 * @property {number[]} seenRegions In the order of painting.
 * @property {number[]} seenBorders
 * @property {Moving[]} fights
 */

/** The widths of the lighter bands along a coast, in pixels. */
const SHALLOWS = [16, 7];
/** The minimap fades in between these zooms. */
const MINIMAP_ZOOMS = [1.3, 1.6];
/** While the show plays, the minimap's land is painted anew after so many seconds. */
const MINIMAP_INTERVAL = 0.5;

const { regions, order, borders, regionWidth, seaLinks, frame } = replay.outlines;
const [map, minimap] = ["#map", "#minimap"].map((selector) => one(selector, HTMLCanvasElement));

/** @param {Scene} scene */
function paintSea({ context, shapes, view }) {
  Object.assign(context, { strokeStyle: colour("shallows"), globalAlpha: 0.5 });
  for (const width of SHALLOWS) {
    context.lineWidth = width / view.scale;
    context.stroke(shapesAt(view.scale / 2).path(shapesAt(view.scale / 2).level.shores));
  }
  Object.assign(context, { fillStyle: colour("unclaimed"), globalAlpha: 1 });
  context.fill(shapes.path(shapes.level.unclaimed));
}

/** @param {Scene} scene */
function paintRealms({ context, state, shapes, view, seenRegions }) {
  const fills = new Map(playback.stepped === null ? [] : turnNumbered(playback.stepped).fills);
  /** @type {Map<string, number[]>} */
  const flagged = new Map();
  for (const region of seenRegions) {
    const realm = state.owners[region];
    context.fillStyle = fills.get(realm) ?? state.looks[realm].colour;
    context.fill(shapes.region(region));
    if (state.looks[realm].flag !== null && !fills.has(realm)) {
      const area = `${realm} ${state.flagPlaces[region]}`;
      flagged.get(area)?.push(region) ?? flagged.set(area, [region]);
    }
  }
  for (const own of flagged.values()) {
    const realm = state.owners[own[0]];
    context.save();
    context.clip(joined(own.map(shapes.region)));
    stretchFlag(context, Number(state.looks[realm].flag), state.flagBoxes[realm][state.flagPlaces[own[0]]], view.seen);
    context.restore();
  }
}

/** @param {Scene} scene */
function paintBorders(scene) {
  const { context, state, shapes, view, seenBorders } = scene;
  const realmWidth = regionWidth * Math.sqrt(regions.length / new Set(state.owners).size);
  for (const [kind, strokes] of replay.territory.strokes.entries()) {
    const path = joined(seenBorders.filter((border) => state.kinds[border] === kind).map(shapes.border));
    for (const stroke of strokes) {
      const weight = Math.min(((stroke.isOfRegion ? regionWidth : realmWidth) * view.scale) / stroke.fullAt, 1);
      Object.assign(context, {
        strokeStyle: stroke.colour,
        globalAlpha: stroke.opacity,
        lineWidth: (stroke.width * weight) / view.scale,
      });
      context.stroke(path);
    }
  }
  const followed = edgeOf(scene, (region) => region === camera.followed);
  Object.assign(context, { strokeStyle: colour("line"), globalAlpha: 1, lineWidth: 5 / view.scale }).stroke(followed);
  Object.assign(context, { strokeStyle: colour("gold"), lineWidth: 2.4 / view.scale }).stroke(followed);
}

/**
 * Paints a dotted line, in pixels.
 * @param {Scene} scene
 * @param {Point[]} ends
 * @param {string} hue
 * @param {number} width
 */
function paintDots({ context, view }, ends, hue, width) {
  context.beginPath();
  for (const end of ends) context.lineTo(...view.toCanvas(end));
  context.setLineDash([0, width * 2.2]);
  Object.assign(context, { strokeStyle: hue, lineWidth: width }).stroke();
  context.setLineDash([]);
}

/**
 * Paints the map, and returns what its labels are painted from.
 * @param {State} state
 * @returns {Scene}
 */
export function paintMap(state) {
  const { view } = camera;
  const isSeen = regions.map(({ bounds }) => meets(bounds, view.seen));
  const scene = {
    context: cleared(map, colour("sea")),
    state,
    view,
    shapes: shapesAt(view.scale),
    seenRegions: order.filter((region) => isSeen[region]),
    seenBorders: [...borders.keys()].filter((border) => isSeen[borders[border][0]]),
    fights: fightsNow(),
  };
  view.onMap(scene.context, () => {
    for (const paint of [paintSea, paintRealms, paintFights, paintBorders]) paint(scene);
  });
  for (const ends of seaLinks) paintDots(scene, ends, colour("muted"), 2.2);
  for (const [ends, hue] of state.ties) paintDots(scene, ends, hue, 3.6);
  paintArrow(scene);
  return scene;
}

/** The minimap's land as it was last painted, and the moment that it shows. */
const small = { canvas: document.createElement("canvas"), moment: "" };

/** @param {Scene} scene */
export function paintMinimap({ state, view }) {
  const opacity = clamp(
    (view.scale / camera.whole.scale - MINIMAP_ZOOMS[0]) / (MINIMAP_ZOOMS[1] - MINIMAP_ZOOMS[0]),
    0,
    1,
  );
  minimap.style.opacity = String(opacity);
  if (opacity === 0) return;
  const { clientWidth, clientHeight } = minimap;
  const whole = new View(
    fitted(frame, clientWidth - 10, clientHeight - 10),
    [clientWidth / 2, clientHeight / 2],
    minimap,
  );
  const context = cleared(minimap, colour("panel"));
  const moment = `${minimap.width} ${playback.isPlaying ? Math.floor(playback.time / MINIMAP_INTERVAL) : `turn ${state.turn}`}`;
  if (moment === small.moment) {
    context.drawImage(small.canvas, 0, 0, clientWidth, clientHeight);
  } else {
    whole.onMap(context, () => {
      for (const region of order) {
        context.fillStyle = state.looks[state.owners[region]].colour;
        context.fill(shapesAt(0).region(region));
      }
    });
    Object.assign(small.canvas, { width: minimap.width, height: minimap.height })
      .getContext("2d")
      ?.drawImage(minimap, 0, 0);
    small.moment = moment;
  }
  const [left, top] = whole.toCanvas([view.seen[0], view.seen[1]]).map((edge) => Math.max(edge, 2));
  const [right, bottom] = whole.toCanvas([view.seen[2], view.seen[3]]);
  Object.assign(context, { strokeStyle: colour("text"), lineWidth: 1.5 });
  context.strokeRect(left, top, Math.min(right, clientWidth - 2) - left, Math.min(bottom, clientHeight - 2) - top);
}

// Which part of the map is in view: the show's choice, the followed town, or the viewer's own.

import { byId, reducedMotion } from "#dom";
import { clamp, mix, playback, progress, turnNumbered } from "#playback";
import { replay } from "#replay";

/** @import { Box, Point } from "#replay" */
/** @typedef {{x: number, y: number, scale: number}} Shot The point in the middle, and the pixels to a unit. */

/** The milliseconds that a change from one kind of shot to another takes. */
const GLIDE = 600;
/** A followed town is seen among so many regions across, and the viewer can zoom in until one is this share of that. */
const TOWN_VIEW = 8;
const CLOSEST = 0.05;
/** A turn that is stepped is seen from near enough for a region to be so many pixels across. */
const LEGIBLE = 12;

const { frame, regions, regionWidth } = replay.outlines;

/**
 * The shot that fits a box into a size.
 * @param {Box} box
 * @param {number} width
 * @param {number} height
 * @returns {Shot}
 */
export function fitted([left, top, right, bottom], width, height) {
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    scale: Math.min(width / (right - left), height / (bottom - top)),
  };
}

/** A shot as it lies on a canvas. */
export class View {
  /**
   * @param {Shot} shot
   * @param {Point} middle Where the shot's middle is on the canvas.
   * @param {HTMLElement} canvas
   */
  constructor({ x, y, scale }, middle, canvas) {
    this.scale = scale;
    this.left = middle[0] - x * scale;
    this.top = middle[1] - y * scale;
    /** @type {Box} */
    this.seen = [...this.toMap([0, 0]), ...this.toMap([canvas.clientWidth, canvas.clientHeight])];
  }

  /** @type {(point: Point) => Point} */
  toCanvas = ([x, y]) => [x * this.scale + this.left, y * this.scale + this.top];

  /** @type {(point: Point) => Point} */
  toMap = ([x, y]) => [(x - this.left) / this.scale, (y - this.top) / this.scale];

  /**
   * Paints something that is measured in the map's units.
   * @param {CanvasRenderingContext2D} context
   * @param {() => void} paint
   */
  onMap(context, paint) {
    context.save();
    context.transform(this.scale, 0, 0, this.scale, this.left, this.top);
    paint();
    context.restore();
  }
}

class Camera {
  /** @type {"show" | "town" | "viewer"} */
  mode = "show";
  /**
   * The region that is followed.
   * @type {number | null}
   */
  followed = replay.followed;
  /** Whether the timeline is being dragged, when the show's camera would leap about. */
  isScrubbing = false;
  isGliding = false;
  #stage = byId("stage");
  shot = this.whole;
  /** The kind of shot, with the shot and the time that it took over from. */
  #glide = { kind: "", from: this.shot, began: -Infinity };

  /** The part of the canvas that no card covers. @returns {Box} */
  get stage() {
    const { offsetLeft, offsetTop, clientWidth, clientHeight } = this.#stage;
    return [offsetLeft, offsetTop, offsetLeft + clientWidth, offsetTop + clientHeight];
  }

  get whole() {
    return fitted(frame, Math.max(this.#stage.clientWidth, 1), Math.max(this.#stage.clientHeight, 1));
  }

  get view() {
    const [left, top, right, bottom] = this.stage;
    return new View(this.shot, [(left + right) / 2, (top + bottom) / 2], byId("map"));
  }

  /** @returns {Shot} */
  #directed() {
    const { clientWidth, clientHeight } = this.#stage;
    const misfit = (/** @type {number} */ aspect) => Math.abs(Math.log((aspect * clientHeight) / clientWidth));
    const { aspect, samples } = replay.cameras.reduce((best, each) =>
      misfit(each.aspect) < misfit(best.aspect) ? each : best,
    );
    const place = (playback.time / replay.seconds) * (samples.length - 1);
    const [x, y, width] = samples[Math.floor(place)].map((from, axis) =>
      mix(from, samples[Math.ceil(place)][axis], place % 1),
    );
    return { x, y, scale: Math.min(clientWidth, clientHeight * aspect) / width };
  }

  /** @returns {[kind: string, shot: Shot]} */
  #goal() {
    if (this.mode === "viewer") return ["viewer", this.shot];
    if (this.mode === "town" && this.followed !== null) {
      const { centre, width } = regions[this.followed];
      const scale =
        Math.min(this.#stage.clientWidth, this.#stage.clientHeight) / Math.max(regionWidth * TOWN_VIEW, width * 3);
      return [`town ${this.followed}`, { x: centre[0], y: centre[1], scale: Math.max(scale, this.whole.scale) }];
    }
    if (playback.stepped !== null && this.whole.scale * regionWidth < LEGIBLE) {
      const front = turnNumbered(playback.stepped).fight?.front;
      if (front) {
        const scale = Math.min((2 * LEGIBLE) / regionWidth, this.#stage.clientHeight / (2 * front.reach));
        return [
          `turn ${playback.stepped}`,
          { x: front.from[0], y: front.from[1], scale: Math.max(scale, this.whole.scale) },
        ];
      }
      if (playback.stepped > replay.first && this.#glide.kind.startsWith("turn")) return ["turn", this.shot];
    }
    const isStill = playback.stepped !== null || this.isScrubbing || reducedMotion.matches;
    return isStill ? ["whole", this.whole] : ["show", this.#directed()];
  }

  /** @param {number} now In milliseconds. */
  update(now) {
    const [kind, goal] = this.#goal();
    if (kind !== this.#glide.kind) {
      const isCut = kind === "viewer" || this.#glide.kind === "" || reducedMotion.matches;
      this.#glide = { kind, from: this.shot, began: isCut ? -Infinity : now };
    }
    const { from, began } = this.#glide;
    const along = (1 - Math.cos(progress([began, began + GLIDE], now) * Math.PI)) / 2;
    this.isGliding = along < 1;
    this.shot = {
      x: mix(from.x, goal.x, along),
      y: mix(from.y, goal.y, along),
      scale: 1 / mix(1 / from.scale, 1 / goal.scale, along),
    };
  }

  /**
   * Moves the map by so many pixels.
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    const { x, y, scale } = this.shot;
    this.shot = {
      x: clamp(x - across / scale, frame[0], frame[2]),
      y: clamp(y - down / scale, frame[1], frame[3]),
      scale,
    };
    this.mode = "viewer";
  }

  /**
   * Zooms about a point of the canvas, or about the middle.
   * @param {number} times
   * @param {Point} [about]
   */
  zoom(times, about = this.view.toCanvas([this.shot.x, this.shot.y])) {
    const fixed = this.view.toMap(about);
    const closest = this.#stage.clientWidth / (regionWidth * TOWN_VIEW * CLOSEST);
    this.shot = {
      ...this.shot,
      scale: clamp(this.shot.scale * times, this.whole.scale * 0.8, Math.max(closest, this.whole.scale)),
    };
    const moved = this.view.toCanvas(fixed);
    this.pan(about[0] - moved[0], about[1] - moved[1]);
  }
}

export const camera = new Camera();

// The clock: the show plays, is paused at a time, or rests on one turn.

import { replay } from "#replay";

/** @import { Span } from "#replay" */

const SPEEDS = [0.5, 1, 2];
export const lastTurn = replay.first + replay.turns.length - 1;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/**
 * The value that is a share of the way from one to another.
 * @param {number} from
 * @param {number} to
 * @param {number} share
 */
export function mix(from, to, share) {
  return from + (to - from) * share;
}

/**
 * How far through a span a time is, from 0 to 1.
 * @param {Span} span
 * @param {number} time
 */
export function progress([start, end], time) {
  return time >= end ? 1 : clamp((time - start) / (end - start), 0, 1);
}

/** @param {number} number */
export function turnNumbered(number) {
  return replay.turns[number - replay.first];
}

class Playback {
  time = 0;
  speed = 1;
  isPlaying = false;
  /**
   * The turn that it rests on, in red and blue.
   * @type {number | null}
   */
  stepped = null;

  /** The latest turn whose land has changed hands. */
  get turn() {
    if (this.stepped !== null) return this.stepped;
    const settled = replay.turns.findLastIndex((turn) => turn.motion[1] <= this.time);
    return replay.first + Math.max(settled, 0);
  }

  /** The beat whose caption is shown. The last one stays. */
  get beat() {
    const begun = replay.beats.findLast((beat) => beat.span[0] <= this.time);
    return this.stepped === null && begun && (this.time < begun.span[1] || begun.figures) ? begun : undefined;
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (this.isPlaying) this.seek(this.time + seconds * this.speed);
  }

  /** @param {number} time */
  seek(time) {
    this.time = clamp(time, 0, replay.seconds);
    this.stepped = null;
    this.isPlaying &&= this.time < replay.seconds;
  }

  /** @param {number} turn */
  restOn(turn) {
    this.stepped = clamp(turn, replay.first, lastTurn);
    this.time = this.stepped === replay.first ? 0 : turnNumbered(this.stepped).motion[1];
    this.isPlaying = false;
  }

  /** @param {number} turns */
  step(turns) {
    if (this.turn + turns > lastTurn) this.seek(replay.seconds);
    else this.restOn(this.turn + turns);
  }

  toggle() {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying) this.seek(this.time < replay.seconds ? this.time : 0);
  }

  /**
   * Goes to the next speed up or down, and round from one end to the other.
   * @param {number} steps
   */
  changeSpeed(steps) {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + steps + SPEEDS.length) % SPEEDS.length];
  }
}

export const playback = new Playback();

// What the game has worked out, as `src/picture/replay` writes it. Regions, realms and borders are places in lists.

import { byId } from "#dom";

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */
/** @typedef {[start: number, end: number]} Span */
/** @typedef {number[]} Line A first point and then each step, with x and y in turn. */
/** @typedef {{headline: string, detail: string, realms: (number | null)[]}} Caption */
/**
 * @template T
 * @typedef {[turn: number, place: number, value: T][]} ChangeList
 */
/** @typedef {{name: string, spellings: string[], people: number | null, centre: Point, width: number, bounds: Box}} Town */
/** @typedef {{scale: number, step: number, rings: Line[][], borders: Line[][], shores: Line[], unclaimed: Line[]}} Level */
/**
 * @typedef {object} Outlines
 * @property {Box} frame
 * @property {number} regionWidth
 * @property {Town[]} regions
 * @property {number[]} order
 * @property {[own: number, across: number | null][]} borders
 * @property {[Point, Point][]} seaLinks
 * @property {Level[]} levels
 */
/**
 * @typedef {object} Look
 * @property {string} name
 * @property {boolean} contends
 * @property {string} colour
 * @property {string} hue
 * @property {number | null} flag
 * @property {number | null} image
 * @property {[path: number, colour: string][]} crest
 */
/** @typedef {{colour: string, opacity: number, width: number, isOfRegion: boolean, fullAt: number}} Stroke */
/** @typedef {[ends: [Point, Point], colour: string]} Tie */
/**
 * @typedef {object} Territory
 * @property {Stroke[][]} strokes
 * @property {ChangeList<number>} owners
 * @property {ChangeList<Look>} looks
 * @property {ChangeList<number | null>} kinds
 * @property {ChangeList<Box[]>} flagBoxes
 * @property {ChangeList<number>} flagPlaces
 * @property {ChangeList<Tie[]>} ties
 */
/**
 * @typedef {object} Front
 * @property {number} realm
 * @property {[from: number, degrees: number] | null} attack
 * @property {number[]} regions
 * @property {Point} from
 * @property {number} reach
 * @property {boolean} isRepulsed
 * @property {string} colour
 * @property {string} edge
 */
/** @typedef {{isTold: boolean, glows: [realm: number, colour: string, width: number][], front: Front | null}} Fight */
/**
 * @typedef {object} Turn
 * @property {Span} motion
 * @property {Caption} caption
 * @property {[percent: number, words: string[]] | null} odds
 * @property {[realm: number, colour: string][]} fills
 * @property {Fight | null} fight
 */
/** @typedef {{lead: number, name: string, regions: number, figure: string}} Row */
/**
 * @typedef {object} Figures
 * @property {ChangeList<string>} progress
 * @property {ChangeList<Caption | null>} timeLapse
 * @property {ChangeList<Row | null>} rows
 * @property {ChangeList<string | null>} chances
 */
/** @typedef {{span: Span, turn: number | null, caption: Caption, figures: string | null}} Beat */
/**
 * @typedef {object} Replay
 * @property {number} first
 * @property {number} seconds
 * @property {number | null} followed
 * @property {Outlines} outlines
 * @property {{title: string, lines: [turn: number, note: string, text: string][]}[]} fates
 * @property {Turn[]} turns
 * @property {Territory} territory
 * @property {Figures} figures
 * @property {Beat[]} beats
 * @property {{lead: number, outline: Point[]}[]} chart
 * @property {{aspect: number, samples: [x: number, y: number, width: number][]}[]} cameras
 * @property {string[]} images
 * @property {string[]} paths
 */

const packed = Uint8Array.from(atob(byId("data").textContent), (letter) => letter.charCodeAt(0));

/** @type {Replay} */
export const replay = await new Response(
  new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")),
).json();

// Names and emblems on the map. Each lies on its own realm, and is left out where there is no room.

import { camera } from "#camera";
import { colour } from "#dom";
import { emblemOf } from "#emblems";
import { meets } from "#outlines";
import { clamp, mix } from "#playback";
import { replay } from "#replay";

/** @import { Scene } from "#land" */
/** @import { Box, Point } from "#replay" */

/** A realm is named once it is so many pixels across, and a town inside one once it is so many. */
const NARROWEST = 30;
const TOWN = 76;
const MOST = 60;

const { regions, regionWidth } = replay.outlines;

/**
 * Each label of the last frame: the region that it belongs on, where it has glided to, and how far it has faded in.
 * @type {Map<number, {home: number, at: Point, opacity: number}>}
 */
let placed = new Map();

/**
 * @param {Point} from
 * @param {Point} to
 */
function distance(from, to) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/**
 * The region nearest the middle of some. The one that a label has stays unless another is much better.
 * @param {number[]} own
 * @param {number | undefined} present
 */
function homeAmong(own, present) {
  const total = (/** @type {(centre: Point) => number} */ value) =>
    own.reduce((sum, region) => sum + value(regions[region].centre) * regions[region].width ** 2, 0);
  /** @type {Point} */
  const middle = [total(([x]) => x) / total(() => 1), total(([, y]) => y) / total(() => 1)];
  const cost = (/** @type {number} */ region) =>
    distance(regions[region].centre, middle) * (region === present ? 0.6 : 1) - regions[region].width / 2;
  return own.reduce((best, region) => (cost(region) < cost(best) ? region : best));
}

/** The room that labels have taken. */
class Writer {
  /** @type {Box[]} */
  #taken = [];

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = Object.assign(context, {
      textAlign: "center",
      textBaseline: "middle",
      strokeStyle: colour("line"),
      lineWidth: 3.4,
    });
  }

  /**
   * Takes a box if it is free, and says whether it was.
   * @param {Box} box
   */
  claim(box) {
    const isFree =
      box[0] >= 0 && box[2] <= this.context.canvas.clientWidth && !this.#taken.some((other) => meets(box, other));
    if (isFree) this.#taken.push(box);
    return isFree;
  }

  /**
   * Writes a name if there is room and it is not too wide, and says whether it did.
   * @param {string} name
   * @param {Point} at
   * @param {{size: number, weight: string, hue: string, widest?: number}} style
   */
  write(name, [x, y], { size, weight, hue, widest = Infinity }) {
    this.context.font = `${weight} ${size}px system-ui, sans-serif`;
    const half = this.context.measureText(name).width / 2 + 2;
    if (2 * half > widest || !this.claim([x - half, y - size / 2 - 1, x + half, y + size / 2 + 1])) return false;
    this.context.fillStyle = colour(hue);
    this.context.strokeText(name, x, y);
    this.context.fillText(name, x, y);
    return true;
  }
}

/**
 * @param {Scene} scene
 * @param {(number | null)[]} news The realms that the caption is about.
 * @param {number} easing The share of the way that a label moves and fades in this frame.
 */
export function paintLabels({ context, state, view, seenRegions }, news, easing) {
  const writer = new Writer(context);
  const onStage = seenRegions.filter((region) => {
    const [x, y] = view.toCanvas(regions[region].centre);
    return meets(camera.stage, [x, y, x, y]);
  });
  const named = new Set();
  const nameTown = (/** @type {number} */ region, /** @type {string} */ hue) => {
    const [x, y] = view.toCanvas(regions[region].centre);
    if (!named.has(regions[region].name)) writer.write(regions[region].name, [x, y], { size: 12, weight: "bold", hue });
    named.add(regions[region].name);
  };
  if (camera.followed !== null) nameTown(camera.followed, "gold");

  const realms = [...Map.groupBy(onStage, (region) => state.owners[region])].map(([realm, own]) => {
    const width = Math.sqrt(own.reduce((area, region) => area + regions[region].width ** 2, 0)) * view.scale;
    return { realm, own, width, look: state.looks[realm], isNews: news.includes(realm) };
  });
  const wanted = realms.filter(
    ({ look, width, isNews }) => look.contends && !named.has(look.name) && (isNews || width >= NARROWEST),
  );
  const before = placed;
  placed = new Map();
  for (const { realm, own, width, look, isNews } of wanted
    .sort((a, b) => +b.isNews - +a.isNews || b.width - a.width)
    .slice(0, MOST)) {
    const home = homeAmong(own, before.get(realm)?.home);
    const goal = regions[home].centre;
    const last = before.get(realm);
    const from =
      last && distance(last.at, goal) < Math.max(regionWidth, width / view.scale / 2) ? last : { at: goal, opacity: 0 };
    /** @type {Point} */
    const at = [mix(from.at[0], goal[0], easing), mix(from.at[1], goal[1], easing)];
    const size = Math.round(clamp(8 + width / 16, 12, 24));
    const side = look.flag === null && width > size * (isNews ? 8 : 4) ? size * 1.7 : 0;
    const [x, y] = view.toCanvas(at);
    context.globalAlpha = mix(from.opacity, 1, easing);
    if (
      !writer.write(look.name, [x, y + side / 2], {
        size,
        weight: "bold",
        hue: "text",
        widest: isNews ? Infinity : width * 1.9,
      })
    )
      continue;
    const top = y - side / 2 - size / 2 - 2;
    if (side > 0 && writer.claim([x - side / 2, top, x + side / 2, top + side]))
      context.drawImage(emblemOf(look), x - side / 2, top, side, side);
    placed.set(realm, { home, at, opacity: context.globalAlpha });
    named.add(look.name);
  }
  for (const region of onStage.filter((region) => regions[region].width * view.scale > TOWN)) {
    context.globalAlpha = easing < 1 ? clamp((regions[region].width * view.scale) / TOWN - 1, 0, 0.1) * 10 : 1;
    nameTown(region, "text");
  }
  context.globalAlpha = 1;
}

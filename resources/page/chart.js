// The timeline's chart: each leading side's share of the map, as far as the show has got.

import { cleared, colour, one } from "#dom";
import { playback } from "#playback";
import { replay } from "#replay";

/** @import { State } from "#changes" */

/** The side of the square that the bands are measured in. */
const SIDE = 1000;

const canvas = one("#chart", HTMLCanvasElement);
const bands = replay.chart.map(({ lead, outline }) => ({ lead, path: new Path2D(`M${outline.flat().join(" ")}`) }));

/** @param {State} state */
export function paintChart(state) {
  const context = cleared(canvas, colour("raised"));
  context.scale(canvas.clientWidth / SIDE, canvas.clientHeight / SIDE);
  for (const { lead, path } of bands) {
    context.fillStyle = state.looks[lead]?.hue ?? colour("raised");
    context.fill(path);
  }
  // The rest would give the ending away.
  context.fillStyle = colour("raised");
  context.fillRect((playback.time / replay.seconds) * SIDE, 0, SIDE, SIDE);
}

// The loop. A frame is painted after any input, and for as long as anything moves.

import { camera } from "#camera";
import { stateAfter } from "#changes";
import { paintChart } from "#chart";
import { readAddress, showControls } from "#controls";
import { byId, reducedMotion } from "#dom";
import { watchGestures } from "#gestures";
import { paintLabels } from "#labels";
import { paintMap, paintMinimap } from "#land";
import { showCaption, showStandings, showStory } from "#panels";
import { playback } from "#playback";
import { showTown } from "#search";

/** After a longer gap between frames, in seconds, the show does not try to catch up. */
const LONGEST_LAG = 0.25;
/** Labels glide and fade with this time constant, in seconds. */
const LABEL_EASING = 0.12;

/**
 * The time of the last frame, unless the page has been at rest since.
 * @type {number | null}
 */
let clock = null;
let isRequested = false;

function redraw() {
  if (!isRequested) requestAnimationFrame(frame);
  isRequested = true;
}

/** @param {number} now */
function frame(now) {
  isRequested = false;
  const passed = Math.min((now - (clock ?? now)) / 1000, LONGEST_LAG);
  playback.advance(passed);
  const state = stateAfter(playback.turn);
  const news = showCaption(state);
  showControls(state.turn);
  for (const show of [showStandings, showStory, showTown, paintChart]) show(state);
  camera.update(now);
  const scene = paintMap(state);
  const isEased = playback.isPlaying && !reducedMotion.matches;
  paintLabels(scene, news, isEased ? 1 - Math.exp(-passed / LABEL_EASING) : 1);
  paintMinimap(scene);
  clock = playback.isPlaying ? now : null;
  if (playback.isPlaying || camera.isGliding) redraw();
}

byId("needs").remove();
if (!readAddress() && !reducedMotion.matches) playback.toggle();
watchGestures(redraw);
for (const input of ["click", "keydown", "input", "hashchange"]) addEventListener(input, redraw);
reducedMotion.addEventListener("change", redraw);
new ResizeObserver(redraw).observe(byId("stage"));

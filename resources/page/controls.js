// The buttons, the keys, the timeline and the address.

import { camera } from "#camera";
import { byId, one, setText } from "#dom";
import { playback } from "#playback";
import { replay } from "#replay";
import { field } from "#search";

/** A key moves the map by so many pixels, or zooms it so many times. */
const PAN = 70;
const ZOOM = 1.5;
/** The address is rewritten after so many milliseconds of rest, since browsers limit how often it may be. */
const ADDRESS_DELAY = 300;

const { regions } = replay.outlines;
const slider = Object.assign(one("#time", HTMLInputElement), { max: replay.seconds });

/** @type {[button: string | null, keys: string[], act: () => void][]} */
const ACTIONS = [
  ["step", [" ", "arrowright"], () => playback.step(1)],
  ["back", ["arrowleft"], () => playback.step(-1)],
  ["play", ["enter"], () => playback.toggle()],
  ["speed", ["+", "="], () => playback.changeSpeed(1)],
  [null, ["-"], () => playback.changeSpeed(-1)],
  [null, ["home"], () => playback.restOn(replay.first)],
  [null, ["end"], () => playback.seek(replay.seconds)],
  ["closer", ["z"], () => camera.zoom(ZOOM)],
  ["farther", ["x"], () => camera.zoom(1 / ZOOM)],
  [null, ["w"], () => camera.pan(0, PAN)],
  [null, ["a"], () => camera.pan(PAN, 0)],
  [null, ["s"], () => camera.pan(0, -PAN)],
  [null, ["d"], () => camera.pan(-PAN, 0)],
  ["camera", ["0"], () => Object.assign(camera, { mode: "show" })],
  ["unfollow", ["escape"], () => Object.assign(camera, { mode: "show", followed: null })],
  [null, ["f", "/"], () => field.focus()],
];

for (const [button, , act] of ACTIONS) if (button) byId(button).addEventListener("click", act);

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (event.target === field && key === "escape") field.blur();
  const isTaken = event.target === field || (key === "enter" && event.target instanceof HTMLButtonElement);
  const act = ACTIONS.find(([, keys]) => keys.includes(key))?.[2];
  if (isTaken || !act || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act();
});
// Space steps a turn, and does not also press the button that has the focus.
addEventListener("keyup", (event) => event.key === " " && event.target !== field && event.preventDefault());

slider.addEventListener("input", () => {
  playback.seek(slider.valueAsNumber);
  playback.isPlaying = false;
  camera.isScrubbing = true;
});

/** Goes to the turn and the town that the address names, and says whether it names a turn. */
export function readAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const town = regions.findIndex(({ spellings }) => spellings.includes(asked.get("town") ?? ""));
  if (town >= 0) Object.assign(camera, { followed: town, mode: "town" });
  const turn = Number.parseInt(asked.get("turn") ?? "", 10);
  if (Number.isFinite(turn)) playback.restOn(turn);
  return Number.isFinite(turn);
}
addEventListener("hashchange", readAddress);

let address = { hash: "", timer: 0 };

/** Keeps the address a link to what is shown. */
function writeAddress() {
  const shown = new URLSearchParams();
  if (playback.stepped !== null) shown.set("turn", String(playback.stepped));
  if (camera.followed !== null) shown.set("town", regions[camera.followed].spellings[0]);
  const hash = String(shown);
  if (hash === address.hash) return;
  clearTimeout(address.timer);
  address = { hash, timer: setTimeout(() => history.replaceState(null, "", `#${hash}`), ADDRESS_DELAY) };
}

/** @param {number} turn */
export function showControls(turn) {
  const play = byId("play");
  camera.isScrubbing &&= !playback.isPlaying;
  play.classList.toggle("playing", playback.isPlaying);
  play.title = play.ariaLabel = play.dataset[playback.isPlaying ? "pause" : "play"] ?? "";
  byId("camera").hidden = camera.mode === "show";
  setText(byId("speed"), `${playback.speed}×`);
  setText(byId("turn"), turn.toLocaleString(document.documentElement.lang));
  slider.valueAsNumber = playback.time;
  slider.ariaValueText = byId("position").textContent;
  writeAddress();
}

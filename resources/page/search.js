// Finding a town in either language, following it, and telling how it fared.

import { camera } from "#camera";
import { byId, entry, make, one, reducedMotion, setText } from "#dom";
import { showEmblem } from "#emblems";
import { playback } from "#playback";
import { replay } from "#replay";

/** @import { State } from "#changes" */

/** How many towns a search lists. */
const FOUND = 6;

const { regions } = replay.outlines;
export const field = one("#search", HTMLInputElement);

/**
 * Text without its case, its width, its accents or its spaces.
 * @param {string} text
 */
function comparable(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\s-]/g, "")
    .normalize();
}

const spellings = regions.map((town) => town.spellings.map(comparable));

/**
 * The best matches: whole names, then their beginnings, and the most populous first.
 * @param {string} typed
 */
function find(typed) {
  const rank = (/** @type {string} */ name) =>
    name === typed ? 0 : name.startsWith(typed) ? 1 : name.includes(typed) ? 2 : Infinity;
  const matches = spellings.map((names, region) => ({
    region,
    rank: Math.min(...names.map(rank)),
    people: regions[region].people ?? 0,
  }));
  const found = matches.filter(({ rank }) => rank < Infinity).sort((a, b) => a.rank - b.rank || b.people - a.people);
  return found.slice(0, FOUND).map(({ region }) => region);
}

/** @param {number} region */
function choose(region) {
  Object.assign(camera, { followed: region, mode: "town" });
  field.value = "";
  listMatches();
  byId("town").hidden = false;
  byId("followed").focus({ preventScroll: true });
  // On a phone the map is above the field.
  scrollTo({ top: 0, behavior: reducedMotion.matches ? "instant" : "smooth" });
}

function listMatches() {
  const typed = comparable(field.value);
  const found = typed ? find(typed) : [];
  const lines = found.map((region) => {
    const { name, spellings } = regions[region];
    return entry(
      () => choose(region),
      name,
      make("small", "", spellings.slice(1).find((other) => other !== name) ?? ""),
    );
  });
  byId("found").replaceChildren(...lines);
  byId("nothing").hidden = !typed || found.length > 0;
}

field.addEventListener("input", listMatches);
field.addEventListener("keydown", (event) => {
  const first = byId("found").firstElementChild;
  if (event.isComposing || !(first instanceof HTMLElement) || !["Enter", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  if (event.key === "Enter") first.click();
  else first.focus();
});

/** @type {number | null} */
let told = null;

/** @param {State} state */
export function showTown(state) {
  const { followed } = camera;
  byId("town").hidden = followed === null;
  if (followed === null) return;
  const holder = state.looks[state.owners[followed]];
  showEmblem(one("#holder canvas", HTMLCanvasElement), holder.contends ? holder : undefined);
  setText(one("#holder b", HTMLElement), holder.name);
  if (told === followed) return;
  told = followed;
  const { title, lines } = replay.fates[followed];
  setText(byId("followed"), regions[followed].name);
  setText(byId("fate"), title);
  byId("fortunes").replaceChildren(
    ...lines.map(([turn, note, text]) => entry(() => playback.restOn(turn), make("small", "", note), text)),
  );
}

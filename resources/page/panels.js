// The caption, the standings and the story so far.

import { byId, entry, make, one, setText } from "#dom";
import { showEmblem } from "#emblems";
import { playback, turnNumbered } from "#playback";
import { replay } from "#replay";

/** @import { State } from "#changes" */

const emblems = ["first", "last"].map((place) => one(`#caption canvas:${place}-child`, HTMLCanvasElement));

/**
 * Shows the caption of the turn or the beat, and returns the realms that it is about.
 * @param {State} state
 */
export function showCaption(state) {
  const { beat, stepped } = playback;
  const number = stepped ?? beat?.turn ?? null;
  const turn = number === null ? undefined : turnNumbered(number);
  const caption = beat?.caption ?? turn?.caption ?? state.timeLapse ?? replay.turns[0].caption;
  byId("caption").className = beat?.figures ? "closing" : beat || turn ? "" : "between";
  // Rounds go by too quickly to be read aloud.
  byId("words").ariaLive = beat || turn ? "polite" : "off";
  setText(byId("headline"), caption.headline);
  setText(byId("detail"), caption.detail);
  setText(byId("figures"), beat?.figures ?? "");
  setText(byId("progress"), state.progress);
  for (const [side, realm] of caption.realms.entries())
    showEmblem(emblems[side], realm === null ? undefined : state.looks[realm]);
  byId("odds").hidden = !turn?.odds;
  if (turn?.odds) {
    byId("gauge").style.setProperty("--share", `${turn.odds[0]}%`);
    for (const [side, words] of turn.odds[1].entries()) setText(byId("odds").children[2 * side], words);
  }
  return caption.realms;
}

function makeRow() {
  const cells = {
    emblem: make("canvas", "emblem"),
    name: make("span", "name"),
    figure: make("span", ""),
    chance: make("span", "chance"),
  };
  return { ...cells, item: byId("standings").appendChild(make("li", "", ...Object.values(cells))) };
}

/**
 * The rows by their sides' names. A side keeps its row, which slides as its rank changes.
 * @type {Map<string, ReturnType<typeof makeRow>>}
 */
let rows = new Map();

/** @param {State} state */
export function showStandings(state) {
  const before = rows;
  rows = new Map();
  for (const [rank, standing] of state.rows.entries()) {
    if (!standing) continue;
    const key = rows.has(standing.name) ? `${standing.name} ${rank}` : standing.name;
    const row = before.get(key) ?? makeRow();
    before.delete(key);
    rows.set(key, row);
    showEmblem(row.emblem, state.looks[standing.lead]);
    setText(row.name, standing.name);
    setText(row.figure, standing.figure);
    setText(row.chance, state.chances[rank] ?? "");
    const share = (100 * standing.regions) / (state.rows[0]?.regions ?? 1);
    row.item.style.cssText = `--rank: ${rank}; --share: ${share}%; --hue: ${state.looks[standing.lead].hue}`;
    row.item.ariaPosInSet = String(rank + 1);
  }
  for (const { item } of before.values()) item.remove();
  byId("standings").style.setProperty("--rows", String(rows.size));
  byId("chances").hidden = state.chances[0] === null;
}

const story = replay.beats.flatMap(({ turn, caption }) => {
  if (turn === null) return [];
  const emblem = make("canvas", "emblem");
  const line = entry(() => playback.restOn(turn), emblem, caption.headline);
  byId("story").prepend(line);
  return [{ turn, realm: caption.realms[0], emblem, line }];
});

/** @param {State} state */
export function showStory(state) {
  for (const { turn, realm, emblem, line } of story) {
    line.toggleAttribute("hidden", turn > state.turn);
    if (turn <= state.turn) showEmblem(emblem, realm === null ? undefined : state.looks[realm]);
  }
}

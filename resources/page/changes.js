// The lists that change from turn to turn, as they stand after any turn.

import { replay } from "#replay";

/** @import { ChangeList } from "#replay" */

/**
 * What gives a list at any turn. Going forwards costs only the changes on the way.
 * @template T
 * @param {ChangeList<T>} changes
 * @returns {(turn: number) => T[]}
 */
function reader(changes) {
  /** @type {T[]} */
  let items = [];
  let next = 0;
  return (turn) => {
    if (next > 0 && changes[next - 1][0] > turn) [items, next] = [[], 0];
    for (; next < changes.length && changes[next][0] <= turn; next++) items[changes[next][1]] = changes[next][2];
    return items;
  };
}

const { territory, figures } = replay;
const owners = reader(territory.owners);
const looks = reader(territory.looks);
const kinds = reader(territory.kinds);
const flagBoxes = reader(territory.flagBoxes);
const flagPlaces = reader(territory.flagPlaces);
const ties = reader(territory.ties);
const progress = reader(figures.progress);
const timeLapse = reader(figures.timeLapse);
const rows = reader(figures.rows);
const chances = reader(figures.chances);

/** @typedef {ReturnType<typeof stateAfter>} State */

/**
 * How things stand after a turn. It holds until the next call.
 * @param {number} turn
 */
export function stateAfter(turn) {
  return {
    turn,
    owners: owners(turn),
    looks: looks(turn),
    kinds: kinds(turn),
    flagBoxes: flagBoxes(turn),
    flagPlaces: flagPlaces(turn),
    ties: ties(turn)[0],
    progress: progress(turn)[0],
    timeLapse: timeLapse(turn)[0],
    rows: rows(turn),
    chances: chances(turn),
  };
}

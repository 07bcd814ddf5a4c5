import { readdirSync, readFileSync } from "node:fs";

export const root = new URL("../../../", import.meta.url);

/** @param {string} path */
export const data = (path) => readFileSync(new URL(`tests/data/${path}`, root));

/** @param {string} folder */
export const dataIn = (folder) => readdirSync(new URL(`tests/data/${folder}`, root)).sort();

/** @param {string} path */
export const jsonLines = (path) =>
  data(path)
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/**
 * Has the standard commander take some steps.
 * @param {import("galloper").Game} game
 * @param {number} steps
 */
export function play(game, steps) {
  for (let i = 0; i < steps && !game.over; i++) game.apply(game.suggest());
  return game;
}

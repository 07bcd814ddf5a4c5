// Plays a worked game of tests/data/games. It runs in Node and in the browser alike.
import { GalloperError, Game, Length, Rules, Scenario } from "galloper";

/** @param {unknown} value */
const plain = (value) => (value instanceof Length ? value.micrometres : value);

/**
 * @param {string} what
 * @param {unknown} actual
 * @param {unknown} expected
 */
function expect(what, actual, expected) {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`${what} is ${got}, not ${wanted}`);
}

/**
 * @param {Game} game
 * @param {any} line
 */
function compare(game, line) {
  const { turn, wait, reason, side, who, steps } = game.prompt;
  const at = `after ${steps} steps,`;
  const prompt = [line.turn, line.wait, line.for, line.side, line.who];
  expect(`${at} the prompt`, [turn, wait, reason, side, who], prompt);
  expect(`${at} the menu`, game.choices.sort(), [...line.legal].sort());
  for (const [id, changed] of Object.entries(line.pieces ?? {})) {
    for (const [key, value] of Object.entries(changed)) {
      const field = key === "foot_radius" ? "footRadius" : key;
      expect(`${at} ${id}'s ${key}`, plain(Object(game.pieces.get(id))[field]), value);
    }
  }
  if (line.bag) expect(`${at} the bag`, Object.fromEntries(game.bag ?? []), line.bag);
  if (line.adcs && (reason === null || reason === "action")) {
    const actual = game.adcs.map(({ number, sender, target, waiting, place }) => {
      return [number, sender, target, waiting, plain(place?.x), plain(place?.y)];
    });
    /** @param {any} adc */
    const fields = (adc) => [adc.number, adc.from, adc.to, adc.waiting, adc.x, adc.y];
    expect(`${at} the ADCs`, actual, line.adcs.map(fields));
  }
}

/**
 * @param {Game} game
 * @param {string} step
 */
function isRefused(game, step) {
  try {
    game.apply(step);
    return false;
  } catch (error) {
    if (error instanceof GalloperError) return true;
    throw error;
  }
}

/**
 * Throws at the first difference, and otherwise gives the steps accepted and the save.
 * @param {any[]} lines
 */
export function playWorkedGame([opening, ...lines]) {
  const game = new Game(Scenario.example(opening.scenario.replace(".csv", "")), {
    rules: new Rules(opening.rules, opening.set),
    seed: opening.seed,
  });
  compare(game, opening);
  for (const line of lines) {
    const before = line.ok || game.stateHash;
    expect(`the refusal of "${line.step}"`, isRefused(game, line.step), !line.ok);
    if (line.ok) compare(game, line);
    else expect(`the hash after "${line.step}"`, game.stateHash, before);
  }
  return { steps: game.log.length, save: game.toText() };
}

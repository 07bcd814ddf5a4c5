// Run from a folder outside the checkout, in which the package is installed.
import assert from "node:assert/strict";
import { Game, notices, Scenario, simulate } from "galloper";

const scenario = Scenario.example("quatre-bras");
const game = new Game(scenario, { seed: 1815 });
while (!game.over) game.apply(game.suggest());
assert.equal(game.prompt.turn, 30);

const tally = simulate(scenario, { games: 50, seed: 1815 });
assert.equal(tally.game(0).stateHash, game.stateHash);
assert.match(notices, /Frank Denis/);
console.log(`The installed package played Quatre Bras, and simulated it ${tally.games} times.`);

import { Dice, Game } from "galloper";
import { useMemo, useState } from "preact/hooks";
import { download } from "../keep/files";
import { beginGame } from "../keep/games";
import { Bar, Dialog, Switch } from "../parts/controls";
import { attempt, Fault } from "../parts/fault";
import { exampleTitle, Remarks, ScenarioPicker, Sources } from "./armies";
import { deployed, Deployment, Objectives } from "./deploy";
import { type Correction, useDraft } from "./draft";
import { correct, isDoubt, isFault, readArmies } from "./muster";
import { Chance, Players, tableOptions } from "./players";
import { makeRules, RulesPicker } from "./rules";
import { Tree } from "./tree";

/** Unfolds the first fault on the page, and brings it into sight. */
function showFault(): void {
  const fault = document.querySelector(".remarks .fault, .setting .fault");
  for (let around = fault?.parentElement; around; around = around.parentElement) {
    if (around instanceof HTMLDetailsElement) around.open = true;
  }
  fault?.scrollIntoView({ block: "center" });
}

export function Setup() {
  const [draft, revise] = useDraft();
  const [refused, setRefused] = useState<{ of: typeof draft; why: string }>();
  const [isAsking, setAsking] = useState(false);
  const { example, sources, columns, corrections, seating } = draft;
  const reading = useMemo(() => readArmies(draft), [example, sources, columns]);
  const corrected = useMemo(
    () => reading.scenario && correct(reading.scenario, corrections),
    [reading, corrections],
  );
  const ruling = useMemo(() => makeRules(draft), [draft.preset, draft.settings]);
  const { rules } = ruling;
  const scenario = corrected?.scenario;
  const isWhole = scenario?.sides.size === 2;
  const usualTitle = example
    ? exampleTitle(example)
    : [...(scenario?.sides.values() ?? [])].join(" against ");

  const onCorrect = (correction: Correction) => {
    const { id, column } = correction;
    const standing = corrections.filter(
      (each) => !corrected?.faults.has(each) && (each.id !== id || each.column !== column),
    );
    revise({ corrections: [...standing, correction] });
  };

  const doubts = reading.remarks.filter(isDoubt);

  const begin = () => {
    setAsking(false);
    if (!scenario) return;
    const { fault } = attempt(() => {
      const seed = draft.seed.trim() || new Dice().seed;
      const game = new Game(deployed(scenario, rules, draft), { rules, seed });
      void beginGame(draft.title.trim() || usualTitle, game.toText(), tableOptions(game, seating));
    });
    if (fault) setRefused({ of: draft, why: fault });
  };

  const checkAndBegin = () => {
    if (ruling.faults.size || reading.remarks.some(isFault)) showFault();
    else if (!isWhole) setRefused({ of: draft, why: "A game needs two armies. Bring them above." });
    else if (doubts.length) setAsking(true);
    else begin();
  };

  return (
    <>
      <Bar back="Your games">
        <h1>A new game</h1>
      </Bar>
      <main class="screen setup">
        <section class="stack">
          <h2 class="ruled">I. The armies</h2>
          <ScenarioPicker draft={draft} revise={revise} />
          {!example && <Sources draft={draft} revise={revise} remarks={reading.remarks} />}
          {reading.summary.map((line) => (
            <p class="aside">As read: {line}.</p>
          ))}
          {corrected && <Tree {...corrected} isOpen={!example} onCorrect={onCorrect} />}
          {scenario && !isWhole && <p class="remark">That is one army. Now add its enemy.</p>}
          {scenario && !example && (
            <button onClick={() => download(usualTitle, "csv", scenario.toText())}>
              Download this roster
            </button>
          )}
        </section>
        <div>
          <section class="stack">
            <h2 class="ruled">II. The rules</h2>
            <RulesPicker draft={draft} revise={revise} {...ruling} />
          </section>
          <section class="stack">
            <h2 class="ruled">III. The players</h2>
            {isWhole && (
              <Players
                sides={scenario.sides}
                seating={seating}
                onChange={(changed) => revise({ seating: changed })}
              />
            )}
            <Chance
              {...seating}
              hasChits={rules.get("system") === "clausewitz"}
              onChange={(chance) => revise({ seating: { ...seating, ...chance } })}
            />
            <p class="aside">
              The page rolls seeded ones. Real ones are your own: tap in what falls.
            </p>
            <label class="field">
              <span>Seed</span>
              <input
                placeholder="A fresh one"
                autocapitalize="none"
                value={draft.seed}
                onInput={(event) => revise({ seed: event.currentTarget.value })}
              />
            </label>
          </section>
          <section class="stack">
            <h2 class="ruled">IV. The field</h2>
            <Switch
              label="Distances"
              options={[
                [false, "By tape"],
                [true, "On a map"],
              ]}
              value={draft.onMap}
              onPick={(onMap) => revise({ onMap })}
            />
            {!draft.onMap && (
              <p class="aside">You measure on your table when a distance matters.</p>
            )}
            {scenario && draft.onMap && <Deployment {...{ scenario, rules, draft, revise }} />}
            {scenario && <Objectives {...{ scenario, rules, draft, revise }} />}
            <label class="field">
              <span>Title</span>
              <input
                placeholder={usualTitle}
                value={draft.title}
                onInput={(event) => revise({ title: event.currentTarget.value })}
              />
            </label>
          </section>
        </div>
        <footer>
          <Fault text={refused?.of === draft ? refused.why : null} />
          <button class="chief" onClick={checkAndBegin}>
            Begin the game
          </button>
        </footer>
      </main>
      {isAsking && (
        <Dialog title="Were the armies read rightly?" onClose={() => setAsking(false)}>
          <Remarks remarks={doubts} />
          <p>You can correct their text, or download the roster and correct it in a spreadsheet.</p>
          <div class="row">
            <button onClick={begin}>Play them as read</button>
            <button class="chief" onClick={() => setAsking(false)}>
              Go back and correct
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

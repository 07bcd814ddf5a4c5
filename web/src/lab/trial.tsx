/** "Test a rule": a baseline and its variants, played many times by the built-in commanders. */
import { Dice } from "galloper";
import { useMemo, useState } from "preact/hooks";
import { download } from "../keep/files";
import { useForm } from "../keep/form";
import { Bar, Field } from "../parts/controls";
import { Fault, showFault } from "../parts/fault";
import { amend } from "../start/amend";
import { ArmyPicker, titleOf } from "../start/armies";
import { Deployment } from "../start/deploy";
import { type Muster, useReading, usualMuster } from "../start/muster";
import { deployed, hasMap, tableOf, type TableSize } from "../start/places";
import { DoubtsDialog } from "../start/remarks";
import { type HouseRules, makeRules, RulesPicker } from "../start/rules";
import { checkVariants, type Variant } from "./changes";
import { Report } from "./findings";
import { type Job, type Progress, useJob } from "./job";
import { Variants } from "./variants";

interface Plan {
  muster: Muster;
  tableSize: TableSize;
  house: HouseRules;
  /** Null until they are touched. */
  variants: Variant[] | null;
  games: string;
  seed: string;
  commander: Job["commander"] | null;
}

const usual: Plan = {
  muster: usualMuster,
  tableSize: [6, 4],
  house: { preset: "clausewitz", settings: {} },
  variants: null,
  games: "1000",
  seed: "",
  commander: null,
};

/** Something to try first, which matters under each system. */
const examples = {
  clausewitz: [[{ subject: "adc.cost", column: "", value: "1" }]],
  tricorne: [[{ subject: "inertia.steady", column: "", value: "1" }]],
};

const unchecked: ReturnType<typeof checkVariants> = { sound: [], faults: new Map() };

const mostGames = 10_000_000;

function Meter({ played, games }: Progress) {
  return (
    <label class="meter">
      <progress value={played} max={games} />
      {played.toLocaleString("en")} of {games.toLocaleString("en")} games
    </label>
  );
}

export function Trial() {
  const [plan, revise] = useForm("galloper.trial", usual);
  const [refused, setRefused] = useState<{ of: Plan; why: string }>();
  const [isAsking, setAsking] = useState(false);
  const { progress, findings, fault, start, stop } = useJob();
  const { muster, house, tableSize } = plan;
  const reading = useReading(muster);
  const ruling = useMemo(() => makeRules(house), [house]);
  const { rules } = ruling;
  const variants =
    plan.variants ?? (rules.get("system") === "tricorne" ? examples.tricorne : examples.clausewitz);
  const given = reading.scenario?.sides.size === 2 ? reading.scenario : undefined;
  const field = useMemo(() => {
    if (!given) return undefined;
    const table = tableOf(given, rules, tableSize);
    return {
      scenario: given,
      table,
      placed: hasMap(given) ? given : deployed(given, rules, table),
    };
  }, [given, rules, tableSize]);
  const scenario = field?.placed;
  const title = titleOf(muster, scenario);
  const { sound, faults } = useMemo(
    () => (scenario && !ruling.faults.size ? checkVariants(variants, scenario, house) : unchecked),
    [variants, scenario, house],
  );
  const games = /^\d+$/.test(plan.games.trim()) ? Number(plan.games) : 0;
  const gamesFault = games < 1 || games > mostGames ? "Play from 1 to 10000000 games." : null;

  const run = () => {
    setAsking(false);
    if (!scenario) return;
    start({
      title,
      roster: scenario.toText(),
      rules: rules.toText(),
      variants: sound,
      seed: plan.seed.trim() || String(new Dice().seed),
      games,
      commander: plan.commander ?? undefined,
    });
  };

  const checkAndRun = () => {
    const isFaulty = ruling.faults.size || faults.size || reading.isFaulty || gamesFault;
    if (isFaulty || scenario?.faults(rules).size) showFault();
    else if (!scenario) setRefused({ of: plan, why: "A test needs two armies. Bring them above." });
    else if (reading.doubts.length) setAsking(true);
    else run();
  };

  // One button does both, so that the focus stays. A double click must not stop what it began.
  const onPress = ({ detail: clicks }: MouseEvent) => {
    if (clicks > 1) return;
    if (progress) stop();
    else checkAndRun();
  };

  return (
    <>
      <Bar back="Your games">
        <h1>Test a rule</h1>
      </Bar>
      <main class="screen setup trial">
        <div>
          <section class="stack">
            <h2 class="ruled">I. The armies</h2>
            <ArmyPicker
              {...{ muster, reading, rules }}
              onChange={(changed) => revise({ muster: changed })}
              onPreset={(preset) => revise({ house: { ...house, preset } })}
            />
            {field && !hasMap(field.scenario) && (
              <p class="aside">These armies have no places, so they are drawn up on a table.</p>
            )}
            {field && (
              <details>
                <summary>The field</summary>
                <div class="stack">
                  <Deployment
                    {...{ rules, ...field }}
                    onChange={(changed) => revise({ muster: amend(muster, reading, changed) })}
                    onSize={(size) => revise({ tableSize: size })}
                  />
                  <button onClick={() => download(title, "csv", `\uFEFF${field.placed.toText()}`)}>
                    Download this roster
                  </button>
                </div>
              </details>
            )}
          </section>
          <section class="stack">
            <h2 class="ruled">II. The baseline</h2>
            <RulesPicker
              {...{ house, ruling }}
              onChange={(changed) => revise({ house: changed })}
            />
          </section>
        </div>
        <div>
          <section class="stack">
            <h2 class="ruled">III. The change</h2>
            <Variants
              {...{ variants, faults }}
              baseline={{ scenario, rules, preset: house.preset }}
              onChange={(changed) => revise({ variants: changed })}
            />
          </section>
          <section class="stack">
            <h2 class="ruled">IV. The games</h2>
            <label class="field">
              <span>Games</span>
              <input
                inputMode="numeric"
                aria-invalid={Boolean(gamesFault)}
                value={plan.games}
                onInput={(event) => revise({ games: event.currentTarget.value })}
              />
            </label>
            <Fault text={gamesFault} />
            <Field<Plan["commander"]>
              label="Played by"
              options={[
                [null, "The usual commanders"],
                ["both", "Standard and planner"],
                ["standard", "The standard commander"],
                ["planner", "The planner"],
                ["random", "Random choices"],
              ]}
              value={plan.commander}
              onPick={(commander) => revise({ commander })}
            />
            <label class="field">
              <span>Seed</span>
              <input
                placeholder="A fresh one"
                autocapitalize="none"
                value={plan.seed}
                onInput={(event) => revise({ seed: event.currentTarget.value })}
              />
            </label>
            <p class="aside">
              The computer plays both sides, which may not be how your players would. The same seed
              gives the same report, here or from the command.
            </p>
          </section>
        </div>
        <footer>
          <Fault text={refused?.of === plan ? refused.why : fault} />
          {progress && <Meter {...progress} />}
          <button class="chief" onClick={onPress}>
            {!progress ? "Run the test" : progress.isStopping ? "Give up" : "Stop"}
          </button>
        </footer>
      </main>
      {findings && <Report findings={findings} />}
      {isAsking && (
        <DoubtsDialog doubts={reading.doubts} onAccept={run} onClose={() => setAsking(false)} />
      )}
    </>
  );
}

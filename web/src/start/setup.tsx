import { Dice, Game, type Scenario } from "galloper";
import { useMemo, useRef, useState } from "preact/hooks";
import { download } from "../keep/files";
import { beginGame } from "../keep/games";
import { Bar, Switch, useConfirm } from "../parts/controls";
import { attempt, Fault, showFault } from "../parts/fault";
import { amend } from "./amend";
import { ArmyPicker, titleOf } from "./armies";
import { Deployment, Objectives } from "./deploy";
import { type Draft, isBlank, lastDraft, retire, useDraft, withMuster } from "./draft";
import { useReading } from "./muster";
import { deployed, hasMap, tableOf } from "./places";
import { Chance, Players, seated, seatingText } from "./players";
import { DoubtsDialog } from "./remarks";
import { makeRules, RulesPicker } from "./rules";

function AsLastGame({ draft, onTake }: { draft: Draft; onTake: (draft: Draft) => void }) {
  const [last] = useState(lastDraft);
  const [question, ask] = useConfirm();
  if (!last) return null;
  const take = () =>
    ask({
      title: "Set up as the last game?",
      text: "Its armies, rules and players take the place of all that is on this form.",
      action: "Replace them",
      onAgree: () => onTake(last),
      isNeedless: isBlank(draft),
    });
  return (
    <>
      <button onClick={take}>As last game</button>
      {question}
    </>
  );
}

export function Setup() {
  const [draft, revise] = useDraft();
  const [refused, setRefused] = useState<{ of: Draft; why: string }>();
  const [isAsking, setAsking] = useState(false);
  const players = useRef<HTMLElement>(null);
  const { muster, house, seating, tableSize } = draft;
  const reading = useReading(muster);
  const ruling = useMemo(() => makeRules(house), [house]);
  const { rules } = ruling;
  const { scenario } = reading;
  const whole = scenario?.sides.size === 2 ? scenario : undefined;
  const usualTitle = titleOf(muster, scenario);
  const hasPlaces = scenario !== undefined && hasMap(scenario);
  const onMap = draft.onMap ?? hasPlaces;
  const field = useMemo(() => {
    if (!whole || !onMap) return undefined;
    const table = tableOf(whole, rules, tableSize);
    return { table, placed: deployed(whole, rules, table) };
  }, [whole, onMap, rules, tableSize]);

  const onAmend = (changed: Scenario) => revise({ muster: amend(muster, reading, changed) });

  const begin = () => {
    setAsking(false);
    if (!whole) return;
    const { fault } = attempt(() => {
      const seed = draft.seed.trim() || new Dice().seed;
      const game = new Game(field?.placed ?? whole.withoutMap(), { rules, seed });
      void beginGame(draft.title.trim() || usualTitle, seated(game, seating).toText());
    });
    if (fault) setRefused({ of: draft, why: fault });
    else retire(draft);
  };

  const checkAndBegin = () => {
    if (ruling.faults.size || reading.isFaulty || scenario?.faults(rules).size) showFault();
    else if (!whole) setRefused({ of: draft, why: "A game needs two armies. Bring them above." });
    else if (reading.doubts.length) setAsking(true);
    else begin();
  };

  // Without a byte-order mark, Excel spoils the accents.
  const downloadButton = scenario && (
    <button
      onClick={() => download(usualTitle, "csv", `\uFEFF${(field?.placed ?? scenario).toText()}`)}
    >
      Download this roster
    </button>
  );

  return (
    <>
      <Bar back="Your games">
        <h1>A new game</h1>
        <AsLastGame draft={draft} onTake={revise} />
      </Bar>
      <main class="screen setup">
        <section class="stack">
          <h2 class="ruled">I. The armies</h2>
          <ArmyPicker
            {...{ muster, reading, rules }}
            onChange={(changed) => revise(withMuster(draft, changed))}
            onPreset={(preset) => revise({ house: { ...house, preset } })}
          />
          {!muster.example && downloadButton}
        </section>
        <div>
          <section class="stack" ref={players}>
            <h2 class="ruled">II. The players</h2>
            <Players
              sides={whole ? [...whole.sides.values()] : ["First army", "Second army"]}
              seating={seating}
              onChange={(changed) => revise({ seating: changed })}
            />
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
            <p class="aside">The same seed gives the same dice. Leave it blank for new ones.</p>
          </section>
          <section class="stack">
            <h2 class="ruled">III. The rules</h2>
            <RulesPicker
              {...{ house, ruling }}
              onChange={(changed) => revise({ house: changed })}
            />
          </section>
          <section class="stack">
            <h2 class="ruled">IV. The field</h2>
            <Switch
              label="Distances"
              options={[
                [false, "By tape"],
                [true, "On a map"],
              ]}
              value={onMap}
              onPick={(picked) => revise({ onMap: picked })}
            />
            {!onMap && (
              <p class="aside">
                You measure on your table when a distance matters.{" "}
                {hasPlaces && "The roster's places are not used."}
              </p>
            )}
            {whole && field && (
              <Deployment
                {...{ scenario: whole, rules, ...field }}
                onChange={onAmend}
                onSize={(size) => revise({ tableSize: size })}
              />
            )}
            {whole && <Objectives scenario={whole} rules={rules} onChange={onAmend} />}
            {muster.example && downloadButton}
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
          <button class="seats" onClick={() => players.current?.scrollIntoView()}>
            {seatingText(seating)}
          </button>
          <button class="chief" onClick={checkAndBegin}>
            Begin the game
          </button>
        </footer>
      </main>
      {isAsking && (
        <DoubtsDialog doubts={reading.doubts} onAccept={begin} onClose={() => setAsking(false)} />
      )}
    </>
  );
}

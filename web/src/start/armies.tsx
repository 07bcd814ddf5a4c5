/** Picking a scenario or bringing one, and correcting it. */
import { type Preset, type Rules, Scenario } from "galloper";
import { useConfirm } from "../parts/controls";
import { capital } from "../words";
import { amend } from "./amend";
import type { Muster, Reading } from "./muster";
import { Sources } from "./sources";
import { Tree } from "./tree";

const blurbs: Partial<Record<string, { title: string; about: string; preset?: Preset }>> = {
  "quatre-bras": { title: "Quatre Bras", about: "1815, for Clausewitz", preset: "clausewitz" },
  mollwitz: { title: "Mollwitz", about: "1741, for Tricorne Wars", preset: "tricorne" },
  scattered: { title: "Scattered divisions", about: "For Clausewitz", preset: "clausewitz" },
  tape: { title: "Border skirmish", about: "Small, for either set of rules" },
};

const exampleTitle = (name: string) => blurbs[name]?.title ?? capital(name);

export const titleOf = ({ example }: Muster, scenario: Scenario | undefined) =>
  example ? exampleTitle(example) : [...(scenario?.sides.values() ?? [])].join(" against ");

interface Props {
  muster: Muster;
  reading: Reading;
  rules: Rules;
  onChange: (muster: Muster) => void;
  /** Learns which rules the scenario that was picked is made for. */
  onPreset: (preset: Preset) => void;
}

function ScenarioCards({ muster, onChange, onPreset }: Props) {
  const pick = (example: string | null) => {
    onChange({ ...muster, example });
    const preset = blurbs[example ?? ""]?.preset;
    if (preset) onPreset(preset);
  };
  const about = (name: string) =>
    muster.amended[name] ? "With your changes" : blurbs[name]?.about;
  const names = [...new Set([...Object.keys(blurbs), ...Scenario.examples]), null];
  return (
    <div class="option-cards" role="radiogroup" aria-label="Scenario">
      {names.map((name) => (
        <label class={name ? "radio" : "radio own"}>
          <input
            type="radio"
            name="scenario"
            checked={name === muster.example}
            onChange={() => pick(name)}
          />
          <span>
            <b>{name ? exampleTitle(name) : "Your own armies"}</b>
            <small>{name ? about(name) : "Files, a spreadsheet's cells, or an outline"}</small>
          </span>
        </label>
      ))}
    </div>
  );
}

export function ArmyPicker(props: Props) {
  const { muster, reading, rules, onChange } = props;
  const { example, amended } = muster;
  const { scenario } = reading;
  const [question, ask] = useConfirm();
  const restore = (name: string) =>
    ask({
      title: `Undo your changes to ${exampleTitle(name)}?`,
      text: "Its armies and its map go back to how they came.",
      action: "Undo them",
      onAgree: () => onChange({ ...muster, amended: { ...amended, [name]: undefined } }),
    });
  return (
    <>
      <ScenarioCards {...props} />
      {!example && (
        <Sources
          sources={muster.sources}
          remarks={reading.remarks}
          onChange={(sources) => onChange({ ...muster, sources })}
        />
      )}
      {reading.summary.map((line) => (
        <p class="aside">As read: {line}.</p>
      ))}
      {scenario && (
        <Tree
          key={example}
          scenario={scenario}
          rules={rules}
          isOpen={!example}
          onChange={(changed) => onChange(amend(muster, reading, changed))}
        />
      )}
      {scenario?.sides.size === 1 && <p class="remark">That is one army. Now add its enemy.</p>}
      {example && amended[example] && (
        <button onClick={() => restore(example)}>Undo your changes</button>
      )}
      {question}
    </>
  );
}

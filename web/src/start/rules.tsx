import { Preset, Rules, type Setting, settings } from "galloper";
import { useState } from "preact/hooks";
import { download } from "../keep/files";
import { Field, FileButton, type Upload, useConfirm } from "../parts/controls";
import { attempt, Fault } from "../parts/fault";
import { SettingField } from "../parts/setting";
import { nearestPreset } from "../presets";
import { counted, rulesTitle } from "../words";

export interface HouseRules {
  preset: Preset;
  /** Those that differ from the preset's, as they were typed. */
  settings: Record<string, string>;
}

/** A setting that is refused is left out, and its reason given. */
export function makeRules(house: HouseRules) {
  let rules = new Rules(house.preset);
  const faults = new Map<string, string>();
  // Some can change only together, as the ladder and its Hold.
  const whole = attempt(() => rules.with(house.settings)).value;
  if (whole) return { rules: whole, faults };
  for (const [key, value] of Object.entries(house.settings)) {
    const made = attempt(() => rules.with({ [key]: value }));
    if (made.value) rules = made.value;
    else faults.set(key, made.fault);
  }
  return { rules, faults };
}

const headings: Partial<Record<string, string>> = {
  adc: "ADCs",
  chits: "Chits",
  objectives: "Objectives",
  order: "Order rolls",
  division: "Division orders",
  inertia: "Inertia",
  ladder: "The ladder of orders",
  interpret: "Interpretation",
  pips: "Pips",
  pace: "The computer's marches",
};

export const headingOf = (key: string) => headings[key.split(".")[0] ?? ""] ?? "The game";

interface Props {
  house: HouseRules;
  ruling: ReturnType<typeof makeRules>;
  /** If given, just the settings with such keys are shown, and they are not folded away. */
  only?: RegExp;
  onChange: (house: HouseRules) => void;
}

export function RulesPicker({ house, ruling: { rules, faults }, only, onChange }: Props) {
  const [question, ask] = useConfirm();
  const [fileFault, setFileFault] = useState<string>();
  const changes = Object.keys(house.settings);
  const change = (key: string, value: string) => {
    const others = Object.entries(house.settings).filter(([each]) => each !== key);
    const isUsual = new Rules(house.preset).get(key) === value.trim();
    onChange({
      ...house,
      settings: Object.fromEntries(isUsual ? others : [...others, [key, value]]),
    });
  };
  const replace = (title: string, others: HouseRules) =>
    ask({
      title,
      text: `You would lose ${counted(changes.length, "change")} to the settings.`,
      action: "Go ahead",
      onAgree: () => onChange(others),
      isNeedless: !changes.length,
    });
  const load = ([file]: Upload[]) => {
    if (!file) return;
    const { value, fault } = attempt(() => Rules.fromText(file.bytes));
    setFileFault(fault && `${file.name}: ${fault}`);
    if (!value) return;
    const { preset, changed } = nearestPreset(value);
    replace(`Load ${file.name}?`, { preset, settings: Object.fromEntries(changed) });
  };
  const all = settings();
  const fieldOf = (setting: Setting) => (
    <SettingField
      key={setting.key}
      setting={setting}
      value={house.settings[setting.key] ?? rules.get(setting.key)}
      fault={faults.get(setting.key)}
      isChanged={changes.includes(setting.key)}
      onChange={(value) => change(setting.key, value)}
    />
  );
  const files = (
    <>
      <div class="row">
        <FileButton label="Load rules" onFiles={load} />
        <button onClick={() => download("house rules", "txt", rules.toText())}>Download</button>
        <button
          disabled={!changes.length}
          onClick={() => replace("Reset the settings?", { ...house, settings: {} })}
        >
          Reset
        </button>
      </div>
      <Fault text={fileFault} />
    </>
  );
  return (
    <>
      <Field
        label="Preset"
        options={Object.values(Preset)
          .sort()
          .map((preset) => [preset, rulesTitle(preset)] as const)}
        value={house.preset}
        onPick={(preset) => onChange({ ...house, preset })}
      />
      {only ? (
        <div class="stack">
          <div>{all.filter(({ key }) => only.test(key) || faults.has(key)).map(fieldOf)}</div>
          {files}
        </div>
      ) : (
        <details>
          <summary>
            Change settings{" "}
            {changes.length > 0 && <span class="tag">{changes.length} changed</span>}
          </summary>
          {[...new Set(all.map(({ key }) => headingOf(key)))].map((heading, index) => {
            const changed = changes.filter((key) => headingOf(key) === heading).length;
            return (
              <details class="inner" open={index === 0}>
                <summary>
                  {heading} {changed > 0 && <span class="tag">{counted(changed, "change")}</span>}
                </summary>
                {all.filter(({ key }) => headingOf(key) === heading).map(fieldOf)}
              </details>
            );
          })}
          {files}
        </details>
      )}
      {question}
    </>
  );
}

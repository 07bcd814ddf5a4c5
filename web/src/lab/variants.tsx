/** The variants of a test. Each is one or more changes: to a setting, the preset or the roster. */
import { type Piece, Preset, type Rules, type Scenario, settings } from "galloper";
import { useId, useMemo, useRef } from "preact/hooks";
import { Fault } from "../parts/fault";
import { Icon } from "../parts/icons";
import { headingOf } from "../start/rules";
import { capital } from "../words";
import { type Change, columnsOf, subjectOf, usualValue, type Variant } from "./changes";

interface Baseline {
  scenario: Scenario | undefined;
  preset: Preset;
  rules: Rules;
}

type Group = [heading: string, options: [subject: string, label: string][]];

function groupsOf(scenario: Scenario | undefined): Group[] {
  const keys = settings().map(({ key }) => key);
  const ofRules = [...new Set(keys.map(headingOf))].map((heading): Group => [
    heading,
    keys.filter((key) => headingOf(key) === heading).map((key) => [key, key]),
  ]);
  const pieces = [...(scenario?.pieces.values() ?? [])];
  const option = ({ id, title }: Piece): [string, string] => [`piece ${id}`, title];
  const ofSides = [...(scenario?.sides ?? [])].map(([id, name]): Group => [
    name,
    [
      [`side ${id}`, `${name}: every officer`],
      ...pieces.filter(({ side }) => side === id).map(option),
    ],
  ]);
  return [["All the rules", [["preset", "Another preset"]]], ...ofRules, ...ofSides];
}

interface RowProps {
  change: Change;
  baseline: Baseline;
  groups: Group[];
  fault: string | undefined;
  onChange: (change: Change | null) => void;
}

function ChangeRow({ change, baseline, groups, fault, onChange }: RowProps) {
  const id = useId();
  const columns = columnsOf(change, baseline.scenario);
  const setting = useMemo(
    () => settings().find(({ key }) => key === change.subject),
    [change.subject],
  );
  const choices =
    change.subject === "preset"
      ? Object.values(Preset).sort()
      : (setting?.choices ?? columns.get(change.column) ?? []);
  const usual = usualValue(change, baseline);
  const aim = (subject: string, column: string) => {
    const [first = ""] = columnsOf({ subject }, baseline.scenario).get(column) ?? [];
    onChange({ subject, column, value: usualValue({ subject, column }, baseline) ?? first });
  };
  const value = {
    "aria-label": "New value",
    "aria-invalid": Boolean(fault),
    "aria-describedby": `${id}-fault ${id}-meaning`,
    value: change.value,
    onInput: (event: { currentTarget: { value: string } }) =>
      onChange({ ...change, value: event.currentTarget.value }),
  };
  return (
    <div class="change" role="group" aria-label={`Change to ${subjectOf(change).id}`}>
      <select
        aria-label="What to change"
        value={change.subject}
        onChange={(event) => aim(event.currentTarget.value, "rating")}
      >
        {groups.map(([heading, options]) => (
          <optgroup label={heading}>
            {options.map(([subject, label]) => (
              <option value={subject}>{label}</option>
            ))}
          </optgroup>
        ))}
      </select>
      <button class="bare" aria-label="Remove this change" onClick={() => onChange(null)}>
        <Icon name="close" />
      </button>
      <div class="row line">
        {columns.size > 0 && (
          <select
            aria-label="Column"
            value={change.column}
            onChange={(event) => aim(change.subject, event.currentTarget.value)}
          >
            {[...columns.keys()].map((column) => (
              <option value={column}>{capital(column)}</option>
            ))}
          </select>
        )}
        <span>becomes</span>
        {choices.length ? (
          <select {...value}>
            {[...new Set([...choices, change.value])].map((word) => (
              <option>{word}</option>
            ))}
          </select>
        ) : (
          <input {...value} autocapitalize="none" spellcheck={false} />
        )}
      </div>
      <Fault id={`${id}-fault`} text={fault} />
      <p class="aside" id={`${id}-meaning`}>
        {usual !== null && <b>Now {usual || "blank"}. </b>}
        {setting?.meaning} {setting && !choices.length && <small>({setting.range})</small>}
      </p>
    </div>
  );
}

interface Props {
  variants: readonly Variant[];
  baseline: Baseline;
  faults: ReadonlyMap<Change, string>;
  onChange: (variants: Variant[]) => void;
}

export function Variants({ variants, baseline, faults, onChange }: Props) {
  const groups = useMemo(() => groupsOf(baseline.scenario), [baseline.scenario]);
  const adder = useRef<HTMLButtonElement>(null);
  const replace = (index: number, variant: Variant) =>
    onChange(variants.with(index, variant).filter((changes) => changes.length));
  const remove = (index: number, variant: Variant, place: number) => {
    // The button that has the focus is about to go.
    adder.current?.focus({ preventScroll: true });
    replace(index, variant.toSpliced(place, 1));
  };
  // A further variant most often tries another value of the last thing changed.
  const another = variants.at(-1) ?? [
    { subject: "turns", column: "", value: baseline.rules.get("turns") },
  ];
  const further = {
    subject: "order.target",
    column: "",
    value: baseline.rules.get("order.target"),
  };
  return (
    <>
      {variants.map((variant, index) => (
        <fieldset class="variant">
          <legend>Variant {variants.length > 1 && index + 1}</legend>
          {variant.map((change, place) => (
            <ChangeRow
              {...{ change, baseline, groups }}
              fault={faults.get(change)}
              onChange={(changed) =>
                changed
                  ? replace(index, variant.with(place, changed))
                  : remove(index, variant, place)
              }
            />
          ))}
          <button onClick={() => replace(index, [...variant, further])}>
            Change something else with it
          </button>
        </fieldset>
      ))}
      {!variants.length && (
        <p class="aside">With no variant, the report is on the baseline alone.</p>
      )}
      <button
        ref={adder}
        onClick={() => onChange([...variants, another.map((change) => ({ ...change }))])}
      >
        <Icon name="plus" /> Add a variant
      </button>
    </>
  );
}

/** The controls for what a question is made of. */
import { Personality } from "galloper";
import type { ComponentChildren } from "preact";
import { Field, Switch } from "../parts/controls";
import { capital, range } from "../words";
import type { Terms } from "./questions";

interface Props {
  which: readonly (keyof Terms)[];
  terms: Terms;
  /** The orders that can be named. */
  ladder: readonly string[];
  onChange: (terms: Terms) => void;
}

const numbers = (first: number, last: number) =>
  range(first, last).map((number) => [number, `${number}`] as const);

const words = <T extends string>(list: readonly T[]) =>
  list.map((word) => [word, capital(word)] as const);

export function TermFields({ which, terms, ladder, onChange }: Props) {
  const bound = <Key extends keyof Terms>(key: Key, label: string) => ({
    label,
    value: terms[key],
    onPick: (value: Terms[Key]) => onChange({ ...terms, [key]: value }),
  });
  const personalities = words(Object.values(Personality));
  const anybody = [null, "Any other"] as const;
  const fields: Record<keyof Terms, ComponentChildren> = {
    general: <Switch {...bound("general", "General's rating")} options={numbers(1, 5)} />,
    brigade: <Switch {...bound("brigade", "Brigade's rating")} options={numbers(1, 5)} />,
    rerolls: <Switch {...bound("rerolls", "Re-rolls")} options={numbers(0, 2)} />,
    initiative: <Switch {...bound("initiative", "Initiative")} options={numbers(1, 3)} />,
    rival: <Switch {...bound("rival", "His rival's")} options={numbers(1, 3)} />,
    personality: <Field {...bound("personality", "Personality")} options={personalities} />,
    order: <Field {...bound("order", "The order")} options={words(ladder)} />,
    current: (
      <Field {...bound("current", "Now on")} options={[[null, "No order"], ...words(ladder)]} />
    ),
    sender: (
      <Field {...bound("sender", "Sender")} options={[["political", "Political"], anybody]} />
    ),
    turns: (
      <Switch
        {...bound("turns", "Turns shown")}
        options={[3, 5, 8, 12].map((turns) => [turns, `${turns}`])}
      />
    ),
    foot: (
      <Switch
        {...bound("foot", "For")}
        options={[
          [false, "All arms"],
          [true, "Brigadier's foot"],
        ]}
      />
    ),
    distance: (
      <label class="field">
        <span>Distance</span>
        <input
          autocapitalize="none"
          spellcheck={false}
          value={terms.distance}
          onInput={(event) => onChange({ ...terms, distance: event.currentTarget.value })}
        />
      </label>
    ),
  };
  return which.map((key) => <div key={key}>{fields[key]}</div>);
}

/** The parts of the quick reference that both systems have. */
import { Personality, PipsRoll, type Rules } from "galloper";
import type { ComponentChildren } from "preact";
import { capital, range } from "../words";
import { holdOf, inertiaScore } from "./figures";
import { Grid } from "./grid";

export interface Props {
  rules: Rules;
}

const initiatives = range(1, 3);

export function Part({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export const rolloff =
  "The commanders-in-chief each roll a d6, and the one with more initiative adds the difference. " +
  "Ties are rolled again.";

export function Riders({ rules, children }: Props & { children: ComponentChildren }) {
  const [hazard, limit] = [rules.number("adc.hazard"), rules.number("adc.limit")];
  const actions = rules.number("adc.actions");
  return (
    <Part title="ADCs">
      <p>
        An ADC rides{" "}
        <b>
          {rules.get("adc.move")}
          {actions > 1 && ` × ${actions}`}
        </b>{" "}
        a turn. {hazard > 0 && `Before each ride, he is lost on a d6 of ${hazard} or less. `}
        {limit > 0 && `An officer may have ${limit} out at once. `}
        {children}
      </p>
    </Part>
  );
}

/** The scores that beat inertia. Hold and the opening turn count only in Tricorne Wars. */
export function Inertia({ rules, children }: Props & { children: ComponentChildren }) {
  const counts = (key: string) => rules.get("system") === "tricorne" && rules.number(key) > 0;
  const hold = counts("inertia.hold") ? rules.get("ladder.hold") : null;
  const columns = counts("inertia.opening") ? [...initiatives, 0] : initiatives;
  const score = (personality: Personality, initiative: number) => (
    <>
      <b>{inertiaScore(rules, personality, initiative)}</b>
      {hold && ` (${inertiaScore(rules, personality, initiative, hold)})`}
    </>
  );
  return (
    <Part title="Inertia">
      <p>
        An officer passes on a d6 of this or less
        {hold && ` (in brackets, when on ${holdOf(rules)})`}. {children}
      </p>
      <Grid
        heads={["Initiative", ...columns.map((initiative) => initiative || "Turn 1")]}
        rows={Object.values(Personality).map((each) => [
          capital(each),
          ...columns.map((initiative) => score(each, initiative)),
        ])}
      />
    </Part>
  );
}

/** An initiative gives as many re-rolls of orders, where there are any, as of pips. */
export function Rerolls({ rules }: Props) {
  const counts = initiatives.map((initiative) => new PipsRoll({ rules, initiative }).cup.rerolls);
  return <Grid heads={["Initiative", ...initiatives]} rows={[["Re-rolls a turn", ...counts]]} />;
}

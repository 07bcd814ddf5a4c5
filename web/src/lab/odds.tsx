/** The odds calculator. Every figure is worked out again whenever anything is changed. */
import { Rules } from "galloper";
import { useMemo, useState } from "preact/hooks";
import { useForm } from "../keep/form";
import { Bar, Field, Switch } from "../parts/controls";
import { attempt, Fault } from "../parts/fault";
import { type HouseRules, makeRules, RulesPicker } from "../start/rules";
import { Chances, type Column, Gist } from "./chances";
import { type Question, questions, type Terms, type Topic } from "./questions";
import { TermFields } from "./terms";

interface Asked extends Record<Question["home"], HouseRules> {
  topic: Topic;
  terms: Terms;
}

const usual: Asked = {
  topic: "order",
  terms: {
    general: 3,
    brigade: 3,
    distance: "18cm",
    rerolls: 0,
    personality: "steady",
    initiative: 1,
    rival: 1,
    order: "attack",
    current: null,
    sender: null,
    foot: false,
    turns: 5,
  },
  clausewitz: { preset: "clausewitz", settings: {} },
  tricorne: { preset: "tricorne", settings: {} },
};

const topics = Object.entries(questions).map(
  ([topic, { title }]) => [topic as Topic, title] as const,
);

/** An order that has left the ladder gives way to one that is on it. */
function onLadder(terms: Terms, ladder: readonly string[]): Terms {
  const kept = (order: string | null) => ladder.find((each) => each === order);
  return {
    ...terms,
    order: kept(terms.order) ?? ladder[0] ?? "",
    current: kept(terms.current) ?? null,
  };
}

/** A bare number is in the rules' unit. */
const withUnit = (distance: string, rules: Rules) =>
  /^[\d.\s]*$/.test(distance) ? `${distance.trim() || 0}${rules.get("unit")}` : distance;

export function OddsCalculator() {
  const [asked, revise] = useForm("galloper.odds", usual);
  const [picked, setView] = useState(0);
  const question = questions[asked.topic];
  const house = asked[question.home];
  const ruling = useMemo(() => makeRules(house), [house]);
  const standard = useMemo(() => new Rules(house.preset), [house.preset]);
  const ladder = [...new Set([ruling.rules, standard].flatMap((rules) => rules.words("ladder")))];
  const terms = onLadder(asked.terms, ladder);

  const ask = (name: string, tint: Column["tint"], rules: Rules) => {
    const distance = withUnit(terms.distance, standard);
    return { name, tint, ...attempt(() => question.answer({ ...terms, distance, rules })) };
  };
  const isHouse = Object.keys(house.settings).some((key) => question.settings?.test(key));
  const tried = [ask("Standard", "blue", standard)];
  if (isHouse) tried.push(ask("House", "red", ruling.rules));
  const columns = tried.flatMap(({ name, tint, value }) =>
    value ? [{ name, tint, answer: value }] : [],
  );
  const failed = tried.find(({ fault }) => fault);
  const views = columns[0]?.answer.views ?? [];
  const view = picked < views.length ? picked : 0;

  return (
    <>
      <Bar back="Your games">
        <h1>The odds</h1>
      </Bar>
      <main class="screen calculator">
        <section class="stack">
          <h2 class="ruled">The question</h2>
          <Field
            label="Roll"
            options={topics}
            value={asked.topic}
            onPick={(topic) => revise({ topic })}
          />
          <TermFields
            which={question.terms}
            terms={terms}
            ladder={ladder}
            onChange={(changed) => revise({ terms: changed })}
          />
        </section>
        <section class="stack answer">
          <h2 class="ruled">The answer</h2>
          <Fault
            text={failed && (columns.length ? `${failed.name}: ${failed.fault}` : failed.fault)}
          />
          {views.length > 1 && (
            <Switch
              label="Chance"
              options={views.map(({ name }, index) => [index, name] as const)}
              value={view}
              onPick={setView}
            />
          )}
          {columns.length > 0 && (
            <Chances heading={question.outcomes} columns={columns} view={view} />
          )}
          <p class="aside">
            The fractions are exact. {columns.length > 1 && "A change is in percentage points. "}
            {question.note}
          </p>
          {question.settings && ruling.faults.size > 0 && (
            <p class="remark">Left out until mended: {[...ruling.faults.keys()].join(", ")}.</p>
          )}
        </section>
        <section class="stack">
          <h2 class="ruled">The rules</h2>
          <p class="aside">
            {question.settings
              ? "Change a setting to see your house rules beside the preset's standard ones."
              : "No setting changes this roll."}
          </p>
          {question.settings && (
            <RulesPicker
              key={question.home}
              house={house}
              ruling={ruling}
              only={question.settings}
              onChange={(changed) => revise({ [question.home]: changed })}
            />
          )}
        </section>
        <footer>
          <Gist columns={columns} />
        </footer>
      </main>
    </>
  );
}

/** What the odds calculator can be asked, and how the library answers each question. */
import {
  type Fraction,
  HazardRoll,
  InertiaRoll,
  InitiativeRoll,
  InterpretRoll,
  meanDelay,
  obedience,
  type Odds,
  OrderRoll,
  type Personality,
  PersonalityRoll,
  PipsRoll,
  RadiusRoll,
  RolloffRoll,
  type Rules,
} from "galloper";
import { capital, counted, range } from "../words";

/** All that any question is made of. Each takes the few that it needs. */
export interface Terms {
  general: number;
  brigade: number;
  distance: string;
  rerolls: number;
  personality: Personality;
  initiative: number;
  rival: number;
  order: string;
  current: string | null;
  sender: Personality | null;
  foot: boolean;
  turns: number;
}

export interface Outcome {
  /** Its place among all that the roll could have, under any rules. */
  place: number;
  name: string;
}

/** One way to put an answer, such as "Exactly" or "At least". */
export interface View {
  name: string;
  outcomes: Outcome[];
  /** It is also asked about outcomes that come only under other rules. */
  chanceOf: (outcome: Outcome) => Fraction | undefined;
}

export interface Answer {
  views: View[];
  /** The one figure that sums it up. It is null for the mean of what never happens. */
  gist?: { name: string; figure: Fraction | null; isChance: boolean };
}

export interface Question {
  title: string;
  /** The heading of its outcomes. */
  outcomes: string;
  /** The rule set that it comes from. */
  home: "clausewitz" | "tricorne";
  terms: readonly (keyof Terms)[];
  /** The keys of the settings that can change its answer. */
  settings?: RegExp;
  note?: string;
  answer: (terms: Terms & { rules: Rules }) => Answer;
}

const blunder = -1;

function ofNumbers(odds: Odds<number | "blunder">, mean: string): Answer {
  const outcomes = odds.outcomes.map((each) => ({
    place: each === "blunder" ? blunder : each,
    name: capital(`${each}`),
  }));
  return {
    views: [
      {
        name: "Exactly",
        outcomes,
        chanceOf: ({ place }) => odds.of(place === blunder ? "blunder" : place),
      },
      {
        name: "At least",
        outcomes: outcomes.filter(({ place }) => place > 0),
        chanceOf: ({ place }) => odds.atLeast(place),
      },
    ],
    gist: { name: mean, figure: odds.mean(), isChance: false },
  };
}

/** A stop is not an outcome, but comes with one, so it has a row of its own below theirs. */
function ofOrder(terms: Terms & { rules: Rules }): Answer {
  const [roll, options] = [new OrderRoll(terms), { rerolls: terms.rerolls }];
  const { views, gist } = ofNumbers(roll.odds(options), "Mean actions");
  const stop = { place: Number.MAX_SAFE_INTEGER, name: "A stop" };
  const chance = roll.stopChance(options);
  return {
    views: views.map(({ name, outcomes, chanceOf }) => ({
      name,
      outcomes: chance.numerator ? [...outcomes, stop] : outcomes,
      chanceOf: (outcome) => (outcome.name === stop.name ? chance : chanceOf(outcome)),
    })),
    gist,
  };
}

/** `names` has every outcome, in the order to be shown. The gist is the chance of `sought`. */
function ofNames<T>(odds: Odds<T>, names: [T, string][], sought?: [T, string]): Answer {
  const chances = new Map(names.map(([each, name]) => [name, odds.of(each)]));
  const outcomes = names.map(([, name], place) => ({ place, name }));
  return {
    views: [{ name: "Exactly", outcomes, chanceOf: ({ name }) => chances.get(name) }],
    gist: sought && { name: sought[1], figure: odds.of(sought[0]), isChance: true },
  };
}

function ofPassing(odds: Odds<boolean | "blunder">, passes: string, fails: string): Answer {
  const names: [boolean, string][] = [
    [true, passes],
    [false, fails],
  ];
  return ofNames(odds, names, names[0]);
}

const named = <T extends string>(words: readonly T[]) =>
  words.map((word): [T, string] => [word, capital(word)]);

function ofObedience(terms: Terms & { rules: Rules }): Answer {
  const { rules, personality, initiative, order, distance } = terms;
  const [current, sender] = [terms.current ?? undefined, terms.sender ?? undefined];
  const within = range(1, terms.turns).map((turns) =>
    obedience({ rules, personality, initiative, order, distance, current, sender, turns }),
  );
  const outcomes = within.map((_, delay) => ({
    place: delay,
    name: delay ? counted(delay, "turn") : "That turn",
  }));
  const mean = meanDelay({ rules, personality, initiative, distance, current });
  return {
    views: [
      { name: "Acted on", outcomes, chanceOf: ({ place }) => within[place]?.acted },
      { name: "As written", outcomes, chanceOf: ({ place }) => within[place]?.asWritten },
    ],
    gist: { name: "Mean turns", figure: mean, isChance: false },
  };
}

const all = {
  order: {
    title: "An order to a brigade",
    outcomes: "Actions",
    home: "clausewitz",
    terms: ["general", "brigade", "distance", "rerolls"],
    settings: /^order\.(?!cost|rerolls)/,
    note: "A blunder counts as no actions. He re-rolls whenever that raises the mean.",
    answer: ofOrder,
  },
  hazard: {
    title: "An ADC's ride",
    outcomes: "The ADC",
    home: "clausewitz",
    terms: [],
    settings: /^adc\.hazard/,
    answer: (terms) => ofPassing(new HazardRoll(terms).odds(), "Gets through", "Is lost"),
  },
  inertia: {
    title: "Inertia",
    outcomes: "The officer",
    home: "tricorne",
    terms: ["personality", "initiative", "current"],
    settings: /^inertia\.(?!opening)/,
    answer: (terms) => ofPassing(new InertiaRoll(terms).odds(), "Stirs", "Delays"),
  },
  interpret: {
    title: "Reading an order",
    outcomes: "Read as",
    home: "tricorne",
    terms: ["personality", "order", "sender"],
    settings: /^(interpret|ladder)/,
    answer: (terms) =>
      ofNames(new InterpretRoll(terms).odds(), named(terms.rules.words("ladder")), [
        terms.order,
        "Read as written",
      ]),
  },
  obeyed: {
    title: "Obeying a new order",
    outcomes: "Within",
    home: "tricorne",
    terms: ["personality", "initiative", "order", "current", "sender", "distance", "turns"],
    settings: /^(adc\.(actions|move|hazard)|inertia|interpret|ladder)/,
    note: "The turns are counted from the one in which the order is sent. Their mean leaves out any ADC who is lost.",
    answer: ofObedience,
  },
  pips: {
    title: "Pips",
    outcomes: "Pips",
    home: "tricorne",
    terms: ["initiative"],
    settings: /^pips\./,
    note: "He uses the re-rolls that his initiative gives him whenever that raises the mean.",
    answer(terms) {
      const roll = new PipsRoll(terms);
      return ofNumbers(roll.odds({ rerolls: roll.cup.rerolls }), "Mean pips");
    },
  },
  rolloff: {
    title: "The roll-off",
    outcomes: "Winner",
    home: "tricorne",
    terms: ["initiative", "rival"],
    note: "A tie is rolled again.",
    answer: (terms) =>
      ofNames(
        new RolloffRoll(terms).odds(),
        [
          [0, "He"],
          [1, "His rival"],
        ],
        [0, "He wins"],
      ),
  },
  initiative: {
    title: "An officer's initiative",
    outcomes: "Initiative",
    home: "tricorne",
    terms: [],
    answer: (terms) => ofNumbers(new InitiativeRoll(terms).odds(), "Mean initiative"),
  },
  personality: {
    title: "An officer's personality",
    outcomes: "Personality",
    home: "tricorne",
    terms: [],
    answer(terms) {
      const odds = new PersonalityRoll(terms).odds();
      return ofNames(odds, named(odds.outcomes));
    },
  },
  radius: {
    title: "An officer's radius",
    outcomes: "Inches",
    home: "tricorne",
    terms: ["foot"],
    answer: (terms) => ofNumbers(new RadiusRoll(terms).odds(), "Mean inches"),
  },
} satisfies Record<string, Question>;

export type Topic = keyof typeof all;
export const questions: Record<Topic, Question> = all;

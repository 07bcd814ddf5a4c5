import { Verb } from "./generated/enums.js";
import * as c from "./generated/native.js";

export interface VerbFacts {
  readonly verb: Verb;
  /** Its text form, such as "order OFFICER PIECE". */
  readonly usage: string;
  /** Whether it is one of the umpire's steps, which are to be kept from players. */
  readonly umpire: boolean;
}

/** Every verb that a step can have. */
export function verbs(): VerbFacts[] {
  return Object.values(Verb).map((verb) => {
    const number = c.nameParse(c.NAMES_VERB, verb);
    return {
      verb,
      usage: c.factUsage(c.NAMES_VERB, number) ?? verb,
      umpire: c.factGet(c.NAMES_VERB, number, "umpire") !== 0,
    };
  });
}

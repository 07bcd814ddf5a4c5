/** Command and control for horse-and-musket wargames: dice, odds, a referee and simulation. */
export { Adc, type AdcOptions } from "./adc.js";
export { Army, type Member, Officer, type OfficerOptions, Unit, type UnitOptions } from "./army.js";
export type { Arrival } from "./attributes.js";
export { Bag } from "./bag.js";
export { type Content, memorySize, type ReadOptions, type Resource, version } from "./base.js";
export { Dice, type Seed } from "./dice.js";
export { GalloperError, GalloperError as Error } from "./errors.js";
export { InvalidError, RefusedError, UnknownError } from "./errors.js";
export { type VerbFacts, verbs } from "./facts.js";
export { type CommanderOptions, Game, type GameOptions } from "./game.js";
export { Attribute, Commander, EventKind, Kind, Measure, Personality } from "./generated/enums.js";
export {
  Presence,
  Preset,
  Reason,
  Refusal,
  Shape,
  Special,
  Status,
  Verb,
  Wait,
} from "./generated/enums.js";
export { Duty, Look, Remedy, Section, System } from "./generated/enums.js";
export { type AddOptions, decodeText, Import, type ImportOptions, type Remark } from "./import.js";
export { CM, IN, Length, type LengthLike, MM, Point, type PointLike } from "./length.js";
export { Fraction, meanDelay, obedience, Odds } from "./odds.js";
export type { Advice, DelayTerms, Link, Obedience, ObedienceTerms } from "./odds.js";
export type * from "./records.js";
export type * from "./reply.js";
export { type AnyRoll, type Cup, Result, Roll, type RollOptions } from "./rolls.js";
export { HazardRoll, InertiaRoll, InitiativeRoll, InterpretRoll, OrderRoll } from "./rolls.js";
export { PersonalityRoll, PipsRoll, RadiusRoll, RolloffRoll } from "./rolls.js";
export {
  type ListKey,
  Rules,
  type RulesLike,
  type Setting,
  settings,
  type Value,
} from "./rules.js";
export { type Objective, type Piece, Scenario, type ScenarioOptions } from "./scenario.js";
export { Estimate, simulate, Tally } from "./simulation.js";
export type { Comparison, Row, RowOptions, SimulateOptions } from "./simulation.js";
export {
  type ReportFigure,
  type ReportFigures,
  Report,
  type ReportOptions,
  type Run,
} from "./report.js";
export type { Summary, SummaryTable } from "./report.js";
export { type Changes, Study, type StudyOptions, type Variant, vary } from "./study.js";
export { notices } from "./generated/embedded.js";
export { type Item, Table, type TableOptions } from "./table.js";

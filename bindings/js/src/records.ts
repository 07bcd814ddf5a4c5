/** What a game says of itself. Each is a snapshot, in which pieces and sides are ids. */
import type {
  Attribute,
  EventKind,
  Presence,
  Reason,
  Refusal,
  Verb,
  Wait,
} from "./generated/enums.js";
import type { Length, Point } from "./length.js";
import type { AnyRoll, Result } from "./rolls.js";
import type { Piece } from "./scenario.js";

/** A number, a switch, a length, a list of objectives, a text, an id or a name. */
export type Figure = number | boolean | Length | readonly number[] | string | null;

/** Where a game stands. What does not apply is null. */
export interface Prompt {
  /** 0 before the first. */
  readonly turn: number;
  readonly wait: Wait;
  readonly reason: Reason | null;
  /** All that in a sentence. */
  readonly text: string;
  /** Who rolls, chooses, receives or is measured to. */
  readonly who: string | null;
  /** His side, or that of the chit in hand. */
  readonly side: string | null;
  /** Tricorne Wars: the side in its phase. */
  readonly phase: string | null;
  /** Who gives the order, or sent the ADC, in hand. */
  readonly officer: string | null;
  /** The first unit that an order roll is for. */
  readonly unit: string | null;
  /** The kind of a division order in hand. */
  readonly division: string | null;
  /** The number of the ADC in hand. */
  readonly adc: number | null;
  /** Where a distance is measured from and to, if one is awaited on a map. */
  readonly ends: readonly [Point, Point] | null;
  /** The roll awaited or in hand. */
  readonly roll: AnyRoll | null;
  /** How many dice it has. */
  readonly dice: number;
  /** What each of them can show. */
  readonly faces: readonly number[];
  /** The re-rolls left for it. */
  readonly rerolls: number;
  /** The roll in hand, to be kept or thrown away. */
  readonly result: Result | null;
  /** The steps accepted so far. */
  readonly steps: number;
}

/** One thing that a step brought about. */
export interface Event {
  readonly kind: EventKind;
  /** That in a sentence. */
  readonly text: string;
  readonly side: string | null;
  /** The piece that acted. */
  readonly piece: string | null;
  /** The piece acted on. */
  readonly target: string | null;
  /** Its figure. Each kind says what that is. */
  readonly value: Figure;
  /** The new value after "set" or "place", the division order of "actions", the order of "heed". */
  readonly detail: Figure | Point;
  /** The number of the ADC concerned. */
  readonly adc: number | null;
  /** The roll, for the kind "roll". */
  readonly result: Result | null;
  /** The place in the log of the step that brought it about; null in a view. */
  readonly step: number | null;
  readonly turn: number;
}

/** A step in its parts. What its verb does not use is null. */
export interface Step {
  readonly verb: Verb;
  /** Its text form, which `apply` takes. */
  readonly text: string;
  /** The piece that acts or is acted on. */
  readonly piece: string | null;
  /** The second piece named, or the side that is told something. */
  readonly target: string | null;
  /** For a "roll" in the log, the colour that it drew. */
  readonly value: Figure;
  /** What "set" changes. */
  readonly attribute: Attribute | null;
  /** Where "place" puts the piece. */
  readonly place: Point | null;
  /** The dice of "dice", or those that a "roll" in the log gave. */
  readonly faces: readonly number[];
}

/** What the referee makes of a step. */
export interface Verdict {
  readonly legal: boolean;
  /** Whose step it is; null for the umpire's. */
  readonly side: string | null;
  /** The officer who takes it or rolls for it. */
  readonly officer: string | null;
  /** Why it is refused. Each kind says which of the fields below it fills. */
  readonly refusal: Refusal | null;
  /** That in a sentence; empty if it is legal. */
  readonly text: string;
  /** The piece at fault. */
  readonly piece: string | null;
  readonly target: string | null;
  readonly figure: Figure;
  /** What the figure is measured against. */
  readonly limit: number | Length;
}

/** An ADC who is out in a game. */
export interface Dispatch {
  /** From 1, in the order sent. In a view, what is secret is null. */
  readonly number: number | null;
  readonly sender: string;
  readonly target: string | null;
  /** Tricorne Wars: the order that he carries. */
  readonly order: string | null;
  /** When he was sent. */
  readonly turn: number;
  /** Whether he has arrived and waits on the officer's inertia. */
  readonly waiting: boolean;
  /** Where he is; null by tape. */
  readonly place: Point | null;
}

/** A piece as it is in a game. What it lacks, or the other turn sequence uses, is null. */
export interface PieceState extends Piece {
  readonly presence: Presence;
  /** Clausewitz: whether it holds an objective or is a commander-in-chief. */
  readonly active: boolean | null;
  /** Whether it has been ordered this turn. */
  readonly ordered: boolean | null;
  /** The re-rolls that an officer has left this turn. */
  readonly rerolls: number | null;
  /** Clausewitz: an officer's saved points. */
  readonly points: number | null;
  /** Clausewitz: the chits that he has taken this turn. */
  readonly chits: number | null;
  /** Clausewitz: the chits that he may take this turn. */
  readonly allowance: number | null;
  /** Clausewitz: whether he has blundered this turn. */
  readonly blundered: boolean | null;
  /** Clausewitz: the actions that a unit has left. */
  readonly actions: number | null;
  /** Clausewitz: the kind of division order that it is under. */
  readonly restricted: string | null;
  /** Tricorne Wars: an officer's order as written. `order` is how he read it. */
  readonly written: string | null;
  /** Tricorne Wars: an order that he has yet to heed. */
  readonly pending: string | null;
  /** Tricorne Wars: the pips that he has left. */
  readonly pips: number | null;
}

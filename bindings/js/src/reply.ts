/**
 * A table's replies, as the manual's protocol page gives them. They are plain JSON, so lengths are
 * micrometres and fractions are strings such as "5/9".
 */
import type * as names from "./generated/enums.js";

type Id = string;
type Chance = `${number}/${number}`;
type Chances = Record<string, Chance>;

export interface ReplyRequest {
  roll: names.Roll;
  initiative?: number;
  rival?: number;
  personality?: names.Personality;
  order?: string | null;
  sender?: names.Personality | null;
  foot?: boolean;
  general?: number;
  brigade?: number;
  distance?: number;
}

export interface ReplyDice {
  count: number;
  lowest: number;
  highest: number;
}

export interface ReplyResult extends ReplyRequest {
  faces: number[];
  outcome: number | string;
  special: names.Special | null;
  target?: number;
  modifier?: number;
  radius?: number;
  foot_radius?: number;
  text: string;
}

export interface ReplyEvent {
  kind: names.EventKind;
  text: string;
  side: Id | null;
  piece: Id | null;
  target: Id | null;
  adc: number | null;
  result?: ReplyResult;
  /** Some kinds have one more key, such as `points`. */
  [figure: string]: unknown;
}

/** A piece has only the keys that apply to it, and that the viewer may know. */
export interface ReplyPiece {
  name: string;
  side: Id;
  kind: names.Kind;
  commander: Id | null;
  presence: names.Presence;
  rating?: number;
  objectives?: number[];
  arrives?: number;
  x?: number;
  y?: number;
  personality?: names.Personality;
  initiative?: number;
  radius?: number;
  foot_radius?: number;
  rerolls?: number;
  active?: boolean;
  points?: number;
  chits?: number;
  allowance?: number;
  blundered?: boolean;
  ordered?: boolean;
  actions?: number;
  restricted?: string | null;
  order?: string | null;
  written?: string | null;
  pending?: string | null;
  pips?: number;
}

export interface ReplyAdc {
  number: number | null;
  from: Id;
  to: Id | null;
  order: string | null;
  turn: number;
  waiting: boolean;
  x?: number;
  y?: number;
}

export interface ReplyPrompt {
  turn: number;
  wait: names.Wait;
  for: names.Reason | null;
  who: Id | null;
  side: Id | null;
  legal: string[];
  takers: Record<Id, { points: number; chits: number; allowance: number }>;
  question: string;
  phase: Id | null;
  officer: Id | null;
  unit: Id | null;
  division: string | null;
  adc: number | null;
  /** Where a distance is measured from and to. It is there only while one is awaited on a map. */
  ends?: [{ x: number; y: number }, { x: number; y: number }];
  /** There is no `roll` if a lone player has to roll for the enemy's secret. */
  dice: ((ReplyRequest | { roll: null }) & ReplyDice) | null;
  in_hand: ReplyResult | null;
  rerolls: number;
  pips: number;
}

export interface ReplyState {
  pieces: Record<Id, ReplyPiece>;
  bag?: Record<Id, number>;
  adcs: ReplyAdc[];
}

/** The score that a roll needs, and its odds. */
export interface ReplyChances {
  at_least?: number | null;
  at_most?: number | null;
  /** That of making the score. */
  chance?: Chance;
  odds?: Chances;
}

export interface ReplyChoice extends ReplyChances {
  /** What to say to take it. */
  line: string;
  label: string;
  number: number;
  /** The officer under whom it is listed. */
  group: Id | null;
  verb: names.Verb | null;
  target: Id | null;
  lacks_order?: boolean;
}

export interface ReplyAsk extends ReplyChances {
  /** With `wait`, the question is not for this seat. */
  kind: "game" | "wait" | "confirm" | "which" | "text" | "hand_over";
  text: string | null;
  notes: string[];
  /** What an empty line stands for. */
  usual: string | null;
  /** The side to hand the screen to. */
  to?: Id | null;
}

export interface ReplyLine {
  text: string;
  look: names.Look;
  event: names.EventKind | null;
}

export interface ReplyTable {
  system: names.System;
  turns: number;
  unit: string;
  on_map: boolean;
  seeded: boolean;
  real_dice: boolean;
  real_chits: boolean;
  no_skip: boolean;
  secret: boolean;
  open: boolean;
  /** Two players give their lines `as` their sides. */
  seats: boolean;
  /** The game has ended for good, and its secrets are shown. */
  revealed: boolean;
  sides: { id: Id; name: string; automatic: names.Commander | null }[];
  objectives: { number: number; name: string | null; x?: number; y?: number }[];
}

/** A player's answer, with what `fix` would ask for. */
export interface ReplyAnswer {
  line: string;
  /** The line in words, such as "Ney's ADC to Foy". */
  label: string;
  question: string;
  fix: "dice" | "distance" | null;
  dice: ReplyDice | null;
}

export interface ReplyRefusal {
  reason: names.Refusal;
  piece: Id | null;
  target: Id | null;
  figure: number;
  limit: number;
}

/** What every reply has. The prompt and the state are left out while the screen changes hands. */
export interface BaseReply extends Partial<ReplyPrompt>, Partial<ReplyState> {
  /** Whether the line was accepted. If not, `error` and `code` say why. */
  ok: boolean;
  error?: string;
  code?: names.Status;
  refusal?: ReplyRefusal | null;
  events: ReplyEvent[];
  /** Left out while there are secrets. */
  steps?: number;
}

/** The reply of a table for people. */
export interface Reply extends BaseReply {
  story: ReplyLine[];
  duties: { save?: true; clear?: true; write?: string; go_on?: true; quit?: true };
  /** The side whose view this is. */
  viewer: Id | null;
  /** The latest roll, however long ago. */
  result: string | null;
  ask: ReplyAsk;
  choices: ReplyChoice[];
  /** A summary of each officer who heads some of the choices. */
  groups: Record<Id, string>;
  table: ReplyTable;
  /** Further lines to offer, such as one that orders all. */
  shortcuts?: { line: string; label: string; group: Id | null }[];
  /** By piece, the umpire's verbs that suit it. */
  umpire?: Record<Id, names.Verb[]>;
  /** What waits to be taken. The umpire's steps and changes of rule have no side. */
  queued?: { side: Id | null; piece: Id | null; step: string; label: string }[];
  /** The latest twenty answers, the latest first. */
  answers?: ReplyAnswer[];
  /** The labels of any later answers that this line has cost a `fix`. */
  dropped?: string[];
}

/** The parts of a reply that come only if they are named. */
interface PartsOnRequest {
  /** Every answer that the viewer can go back to. */
  all_answers?: ReplyAnswer[];
  /** The whole story, as the viewer knows it. */
  log: ReplyLine[];
}

/** Each is the key of that name, but `prompt` and `state` are several. */
export type PartName =
  Exclude<keyof Reply, keyof BaseReply> | keyof PartsOnRequest | "events" | "prompt" | "state";

type KeysOf<Name extends PartName> = Name extends "prompt"
  ? keyof ReplyPrompt | "steps"
  : Name extends "state"
    ? keyof ReplyState
    : Name;

/** A reply with only some of its parts. */
export type PartsOf<Name extends PartName> = Pick<
  Reply & PartsOnRequest,
  "ok" | "error" | "code" | "refusal" | KeysOf<Name>
>;

/** The reply of a table for programs. A query adds its own key. */
export interface ExactReply extends BaseReply {
  story?: ReplyLine[];
  hash?: string;
  settings?: Record<string, string>;
  odds?: Chances;
  advice?: { step: "keep" | "reroll"; if_kept: string; if_rerolled: string };
  hint?: string | null;
  history?: number;
  whose?: { side: Id | null; officer: Id | null };
  rolls?: number;
}

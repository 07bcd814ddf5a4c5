/** A reply, arranged for drawing. */
import type { Reply, ReplyPiece } from "galloper";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Host } from "../keep/host";
import { noteStep } from "../parts/slips";
import { type Tint, tintOf } from "../words";

export interface Figure extends ReplyPiece {
  id: string;
  /** What it is called itself, if it goes by its leader's name. */
  formation: string | null;
  /** The levels of command above it. */
  depth: number;
  tint: Tint;
  /** Under Clausewitz, it holds no objective. */
  isIdle: boolean;
  /** The roster's other columns. */
  notes: [heading: string, text: string][];
}

export interface Scene {
  host: Host;
  reply: Reply;
  /** The pieces in sight, each commander before those under him. */
  figures: ReadonlyMap<string, Figure>;
  nameOf: (piece: string | null | undefined) => string;
  sideName: (side: string | null | undefined) => string;
  tint: (side: string | null | undefined) => Tint;
  /** `onDone` is called before the outcome is drawn, with the reason if the line is refused. */
  say: (line: string, onDone?: (why: string | null) => void) => void;
}

export function sceneOf(host: Host, say: Scene["say"]): Scene {
  const { reply, roster } = host;
  const sides = reply.table.sides.map(({ id }) => id);
  const seen = new Map(Object.entries(reply.pieces ?? {}));
  const under = new Map<string | null, string[]>();
  for (const id of roster.keys()) {
    const commander = seen.get(id)?.commander;
    if (commander !== undefined) under.set(commander, [...(under.get(commander) ?? []), id]);
  }

  const figures = new Map<string, Figure>();
  const add = (id: string, depth: number) => {
    const [piece, given] = [seen.get(id), roster.get(id)];
    if (!piece || !given) return;
    figures.set(id, {
      ...piece,
      id,
      name: piece.name === given.name ? given.title : piece.name,
      formation: `${given.title} (`.startsWith(`${given.name} (`) ? null : given.name,
      depth,
      tint: tintOf(sides, piece.side),
      isIdle: piece.active === false,
      notes: Object.entries(given.notes),
    });
    for (const each of under.get(id) ?? []) add(each, depth + 1);
  };
  for (const chief of under.get(null) ?? []) add(chief, 0);

  return {
    host,
    reply,
    figures,
    nameOf: (id) => figures.get(id ?? "")?.name ?? id ?? "",
    sideName: (side) => reply.table.sides.find(({ id }) => id === side)?.name ?? "End",
    tint: (side) => tintOf(sides, side),
    say,
  };
}

export const SceneContext = createContext<Scene | null>(null);

export function useScene(): Scene {
  const scene = useContext(SceneContext);
  if (!scene) throw new Error("there is no game on the screen");
  return scene;
}

/** Says a line, and does `then` once it has been taken. */
export type Say = (line: string, then?: () => void) => void;

/** A way to say lines, and the refusal to show until one is taken. */
export function useSay(onTaken?: () => void): [Say, string | null] {
  const { say, reply } = useScene();
  const [refusal, setRefusal] = useState<{ at: Reply; why: string } | null>(null);
  // A phone's pane is low, and the refusal may stand below its edge.
  useLayoutEffect(() => {
    if (!refusal) return;
    const faults = [...document.querySelectorAll(".fault")];
    faults.find((each) => each.textContent === refusal.why)?.scrollIntoView({ block: "nearest" });
  }, [refusal]);
  const tryLine: Say = (line, then) => {
    say(line, (why) => {
      setRefusal(why === null ? null : { at: reply, why });
      if (why !== null) return;
      noteStep();
      onTaken?.();
      then?.();
    });
  };
  return [tryLine, refusal?.at === reply ? refusal.why : null];
}

/** Whether the question concerns a piece. */
export const isAsked = ({ who, officer, unit }: Reply, id: string) =>
  id === who || id === officer || id === unit;

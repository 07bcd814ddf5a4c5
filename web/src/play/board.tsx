/** The screen of a game: a bar, the panes and the dock. */
import type { Reply } from "galloper";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Bar } from "../parts/controls";
import { Fault } from "../parts/fault";
import { Icon } from "../parts/icons";
import { isSheet, Papers, Sheet } from "../print/papers";
import { Armies } from "./armies";
import { Dock } from "./dock";
import { Field } from "./field";
import { Log } from "./log";
import { PieceDialog } from "./piece";
import { RecentDialog } from "./recent";
import { useSay, useScene } from "./scene";
import { Umpire } from "./umpire";

type Pane = "Map" | "Armies" | "Log" | "Umpire" | "Papers";

function useWidth(least: string): boolean {
  const [query] = useState(() => matchMedia(`(min-width: ${least}) and (min-height: 30em)`));
  const [matches, setMatches] = useState(query.matches);
  useEffect(() => {
    query.onchange = () => setMatches(query.matches);
    return () => (query.onchange = null);
  }, [query]);
  return matches;
}

function Bag() {
  const { reply, sideName, tint } = useScene();
  return (
    <span class="bag">
      {Object.entries(reply.bag ?? {}).map(([colour, count]) => {
        const text = `${sideName(colour)}: ${count} in the bag`;
        return (
          <span class={tint(colour)} role="img" aria-label={text} title={text}>
            {count}
          </span>
        );
      })}
    </span>
  );
}

export function Board({
  trouble,
  sheet,
}: {
  trouble: ComponentChildren;
  sheet: string | undefined;
}) {
  const { reply, figures, host, sideName } = useScene();
  const { table, turn, viewer } = reply;
  const [say, fault] = useSay();
  const [picked, setPane] = useState<Pane>(table.on_map ? "Map" : "Armies");
  const [opened, setOpened] = useState<string | null>(null);
  const [isFixing, setFixing] = useState(false);
  const [move, setMove] = useState<{ general: string | null; at: Reply } | null>(null);
  const mover = move?.at === reply ? move.general : null;

  const hasOwnLog = useWidth("56em");
  const hasOwnArmies = useWidth("76em") && table.on_map;
  const panes = (["Map", "Armies", "Log", "Umpire", "Papers"] as const).filter(
    (name) =>
      ({ Map: table.on_map, Armies: !hasOwnArmies, Log: !hasOwnLog, Umpire: true, Papers: true })[
        name
      ],
  );
  const pane = panes.includes(picked) ? picked : panes[0];
  const figure = figures.get(opened ?? "");
  const canGoBack = Boolean(reply.answers?.length) && !table.revealed;
  const unread = pane !== "Log" && reply.story.length > 2 && reply.story.length;

  if (isSheet(sheet)) return <Sheet name={sheet} />;
  return (
    <div class={hasOwnLog ? "board broad" : "board"}>
      <Bar back="Your games">
        <h1>
          {turn ? `Turn ${turn}` : "Muster"}
          <small>{viewer ? `${sideName(viewer)} view` : host.title}</small>
        </h1>
        <Bag />
        <button class="bare" disabled={!canGoBack} onClick={() => say("undo")}>
          <Icon name="undo" /> Undo
        </button>
        <button class="bare" disabled={!canGoBack} onClick={() => setFixing(true)}>
          <Icon name="fix" /> Fix
        </button>
      </Bar>
      <div class="notices">
        {trouble}
        <Fault text={fault} />
      </div>
      <main>
        {hasOwnArmies && (
          <div class="pane beside">
            <Armies onOpen={setOpened} />
          </div>
        )}
        <div class="panes">
          <nav aria-label="Views">
            {panes.map((name) => (
              <button class="bare" aria-current={name === pane} onClick={() => setPane(name)}>
                {name}
                {name === "Log" && unread && <sup aria-hidden="true">{unread}</sup>}
              </button>
            ))}
          </nav>
          {table.on_map && (
            <div class="pane" hidden={pane !== "Map"}>
              <Field mover={mover} onOpen={setOpened} />
            </div>
          )}
          <div class="pane" key={pane} hidden={pane === "Map"}>
            {pane === "Armies" && <Armies onOpen={setOpened} />}
            {pane === "Log" && <Log />}
            {pane === "Umpire" && <Umpire onOpen={setOpened} />}
            {pane === "Papers" && <Papers />}
          </div>
        </div>
        <div class="desk">
          {hasOwnLog && <Log />}
          <Dock
            mover={mover}
            onMover={(general) => {
              setMove({ general, at: reply });
              setPane("Map");
            }}
          />
        </div>
      </main>
      {figure && <PieceDialog figure={figure} onClose={() => setOpened(null)} />}
      {isFixing && <RecentDialog onClose={() => setFixing(false)} />}
    </div>
  );
}

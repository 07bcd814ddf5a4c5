/** Opens a kept game, and does the host's duties. */
import { useEffect, useReducer, useState } from "preact/hooks";
import { claim } from "../keep/claim";
import { download, withoutExtension } from "../keep/files";
import { fetchGame, shelveGame } from "../keep/shelf";
import { Sitting } from "../keep/sitting";
import { Bar } from "../parts/controls";
import { attempt, Fault } from "../parts/fault";
import { Board } from "./board";
import { Curtain } from "./curtain";
import { SceneContext, sceneOf } from "./scene";
import { Trouble } from "./trouble";

/** Time to see what the computer did, when it plays both sides. */
const pause = 600;

function Seated(props: { sitting: Sitting; steals: boolean; onReclaim: () => void }) {
  const { sitting, steals, onReclaim } = props;
  const { reply } = sitting;
  const [, count] = useReducer((times: number) => times + 1, 0);
  const change = (changes: Partial<Pick<Sitting, "isTaken" | "isVeiled" | "takesRisk">> = {}) => {
    Object.assign(sitting, changes);
    count(null);
  };
  const say = (line: string) => {
    const why = sitting.say(line);
    const file = why === null && sitting.reply.duties.write;
    if (file) download(withoutExtension(file), "txt", sitting.game.toText());
    change();
    return why;
  };

  useEffect(() => {
    document.title = `${sitting.title} · Galloper`;
    const check = () => change({ isTaken: sitting.isTaken || sitting.isStale });
    const release = claim(sitting.id, steals, () => change({ isTaken: true }));
    addEventListener("storage", check);
    return () => {
      removeEventListener("storage", check);
      release();
    };
  }, []);
  useEffect(() => {
    const timer = reply.duties.go_on && setTimeout(() => say(""), pause);
    return () => clearTimeout(timer);
  }, [reply, sitting.takesRisk]);

  const trouble = (
    <Trouble sitting={sitting} onRisk={() => change({ takesRisk: true })} onReclaim={onReclaim} />
  );
  const isCurtained = sitting.isVeiled || !reply.pieces;
  const told = [...reply.story.slice(-12).map(({ text }) => text), reply.ask.text];
  return (
    <SceneContext.Provider value={sceneOf(sitting, say)}>
      {isCurtained ? (
        <Curtain trouble={trouble} onUnveil={() => change({ isVeiled: false })} />
      ) : (
        <Board trouble={trouble} />
      )}
      <p class="unseen" role="status">
        {!sitting.isVeiled && told.join(" ")}
      </p>
    </SceneContext.Provider>
  );
}

export function Play({ id }: { id: string }) {
  const open = (reclaims: number) => {
    const kept = fetchGame(id);
    return { kept, reclaims, made: kept && attempt(() => new Sitting(id, kept)) };
  };
  const [{ kept, reclaims, made }, setOpened] = useState(() => open(0));
  if (made?.value) {
    const sitting = made.value;
    const reclaim = () => {
      // If it has been deleted, this tab has the only copy.
      if (!fetchGame(id)) shelveGame(id, sitting.kept);
      setOpened(open(reclaims + 1));
    };
    return <Seated key={reclaims} sitting={sitting} steals={reclaims > 0} onReclaim={reclaim} />;
  }
  return (
    <>
      <Bar back="Your games">
        <h1>{kept?.title ?? "Galloper"}</h1>
      </Bar>
      <main class="leaf stack">
        <Fault
          text={made?.fault ?? "This browser does not have that game. Open its file instead."}
        />
        {kept && (
          <button onClick={() => download(kept.title, "txt", kept.save)}>Download the file</button>
        )}
      </main>
    </>
  );
}

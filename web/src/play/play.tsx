/** Opens a kept game, and does the host's duties. */
import { useEffect, useReducer, useState } from "preact/hooks";
import { download, withoutExtension } from "../keep/files";
import { fetchGame, type Kept, storedGame, watchGames } from "../keep/games";
import { Host } from "../keep/host";
import { Bar } from "../parts/controls";
import { type Attempt, attempt, Fault } from "../parts/fault";
import { Board } from "./board";
import { Handover } from "./handover";
import { type Scene, SceneContext, sceneOf } from "./scene";
import { Trouble } from "./trouble";

/** Time to see what the computer did, when it plays both sides. */
const pause = 600;

function OpenGame(props: { host: Host; sheet: string | undefined; onOvertaken: () => void }) {
  const { host, sheet, onOvertaken } = props;
  const { reply } = host;
  const [, count] = useReducer((times: number) => times + 1, 0);
  const change = (changes: Partial<Pick<Host, "hidesSecrets" | "takesRisk">> = {}) => {
    Object.assign(host, changes);
    count(null);
  };
  const follow = async () => {
    if (await host.isOvertaken()) onOvertaken();
    change();
  };
  const say: Scene["say"] = (line, onDone) => {
    // It was meant for a screen that is about to go.
    if (host.isBusy) return;
    void host.say(line).then((why) => {
      const file = why === null && host.reply.duties.write;
      if (file) download(withoutExtension(file), "txt", host.text);
      onDone?.(why);
      change();
      if (host.trouble) void follow();
    });
    change();
  };
  const keep = () => void host.keep().then(() => change());

  useEffect(() => {
    if (host.isUnstored) keep();
    return watchGames(() => void follow());
  }, []);
  useEffect(() => {
    document.title = `${host.title} · Galloper`;
  }, [host.title]);
  const goesOn = reply.duties.go_on && !host.isBusy && (!host.trouble || host.takesRisk);
  useEffect(() => {
    const timer = goesOn ? setTimeout(() => say(""), pause) : undefined;
    return () => clearTimeout(timer);
  }, [reply, goesOn]);

  const trouble = <Trouble host={host} onRisk={() => change({ takesRisk: true })} onKeep={keep} />;
  const isHandover = host.hidesSecrets || !reply.pieces;
  const told = [...reply.story.slice(-12).map(({ text }) => text), reply.ask.text];
  return (
    <SceneContext.Provider value={sceneOf(host, say)}>
      {isHandover ? (
        <Handover trouble={trouble} onReveal={() => change({ hidesSecrets: false })} />
      ) : (
        <Board trouble={trouble} sheet={sheet} />
      )}
      <p class="unseen" role="status" aria-busy={host.isBusy}>
        {!host.hidesSecrets && told.join(" ")}
      </p>
    </SceneContext.Provider>
  );
}

export function Play({ id, sheet }: { id: string; sheet: string | undefined }) {
  const [opened, setOpened] = useState<{ kept?: Kept; made?: Attempt<Host> }>();
  const open = async () => {
    const [kept, stored] = await Promise.all([fetchGame(id), storedGame(id)]);
    setOpened({ kept, made: kept && attempt(() => new Host(id, kept, stored)) });
  };
  useEffect(() => void open(), []);
  const host = opened?.made?.value;
  if (!opened) return null;

  const { kept, made } = opened;
  if (host) {
    return (
      <OpenGame key={kept?.played} host={host} sheet={sheet} onOvertaken={() => void open()} />
    );
  }
  return (
    <>
      <Bar back="Your games">
        <h1>{kept?.title ?? "Galloper"}</h1>
      </Bar>
      <main class="screen stack">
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

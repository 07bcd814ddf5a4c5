/** Opens a kept game, and does the host's duties. */
import type { Reply } from "galloper";
import { useEffect, useReducer, useState } from "preact/hooks";
import { download, withoutExtension } from "../keep/files";
import { fetchGame, isUnstored, type Kept, storedGame, watchGames } from "../keep/games";
import { Host } from "../keep/host";
import { Bar, useConfirm } from "../parts/controls";
import { type Attempt, attempt, Fault } from "../parts/fault";
import { Board } from "./board";
import { Handover } from "./handover";
import { SceneContext, sceneOf } from "./scene";
import { Trouble } from "./trouble";
import { warningOf } from "./warnings";

/** Time to see what the computer did, when it plays both sides. */
const pause = 600;

interface Props {
  host: Host;
  sheet: string | undefined;
  /** The game has just been read again, since another tab had played on. */
  hasCaughtUp: boolean;
  onOvertaken: () => void;
}

function OpenGame({ host, sheet, hasCaughtUp, onOvertaken }: Props) {
  const { reply } = host;
  const [, count] = useReducer((times: number) => times + 1, 0);
  const redraw = () => count(null);
  const [firstReply] = useState(reply);
  const [question, ask] = useConfirm();
  const follow = async () => {
    if (await host.isOvertaken()) onOvertaken();
    redraw();
  };
  const say = (line: string, onDone?: (why: string | null) => void, isWarned = false) => {
    // It was meant for a screen that is about to go.
    if (host.isBusy) return;
    const warn = (next: Reply) => (isWarned ? null : warningOf(host.reply, next));
    void host.say(line, warn).then((outcome) => {
      if ("warning" in outcome) {
        ask({ ...outcome.warning, onAgree: () => say(line, onDone, true) });
        return;
      }
      const file = outcome.why === null && host.reply.duties.write;
      if (file) download(withoutExtension(file), "txt", host.text);
      onDone?.(outcome.why);
      redraw();
      if (host.trouble) void follow();
    });
    redraw();
  };
  const risk = () => {
    host.takesRisk = true;
    redraw();
  };
  const keep = () => void host.keep().then(redraw);

  useEffect(() => {
    if (isUnstored(host.id)) keep();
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

  const trouble = (
    <>
      <Trouble host={host} onRisk={risk} onKeep={keep} />
      {hasCaughtUp && reply === firstReply && (
        <p class="remark">Another tab has played on. This is the game as it now stands.</p>
      )}
    </>
  );
  const told = [...reply.story.slice(-12).map(({ text }) => text), reply.ask.text];
  return (
    <SceneContext.Provider value={sceneOf(host, say)}>
      {reply.pieces ? <Board trouble={trouble} sheet={sheet} /> : <Handover trouble={trouble} />}
      {question}
      <p class="unseen" role="status" aria-busy={host.isBusy}>
        {told.join(" ")}
      </p>
    </SceneContext.Provider>
  );
}

export function Play({ id, sheet }: { id: string; sheet: string | undefined }) {
  const [opened, setOpened] = useState<{ times: number; kept?: Kept; made?: Attempt<Host> }>();
  const open = async (times: number) => {
    const [kept, stored] = await Promise.all([fetchGame(id), storedGame(id)]);
    setOpened({
      times,
      kept,
      made: kept && attempt(() => new Host(id, kept, stored)),
    });
  };
  useEffect(() => void open(1), []);
  const host = opened?.made?.value;
  if (!opened) return null;

  const { times, kept, made } = opened;
  if (host) {
    return (
      <OpenGame
        key={times}
        hasCaughtUp={times > 1}
        host={host}
        sheet={sheet}
        onOvertaken={() => void open(times + 1)}
      />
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
          <button onClick={() => download(kept.title, "txt", kept.text)}>Download the file</button>
        )}
      </main>
    </>
  );
}

/** The games that this browser keeps. */
import { type ReplyTable, Table } from "galloper";
import { useEffect, useMemo, useState } from "preact/hooks";
import { download } from "../keep/files";
import {
  discardGame,
  isUnstored,
  type Kept,
  listGames,
  renameGame,
  watchGames,
} from "../keep/games";
import { useMayBeCleared } from "../keep/persistence";
import { Dialog } from "../parts/controls";
import { attempt, Fault } from "../parts/fault";
import { Icon } from "../parts/icons";
import { TextLine } from "../play/pads";
import { rulesTitle } from "../words";

function playersOf({ sides, secret, open, revealed }: ReplyTable): string {
  const computers = sides.filter(({ automatic }) => automatic);
  const player = sides.find(({ automatic }) => !automatic);
  if (!player) return "The computer plays both sides";
  const who = computers.length ? `${player.name} against the computer` : "Two players";
  if (revealed) return `${who}, secrets revealed`;
  return `${who}, ${secret || (computers.length && !open) ? "secret" : "open"}`;
}

function summaryOf(text: string): string[] {
  const table = Table.fromText(text);
  const { game } = table;
  const stage = `${game.over ? "ended in " : ""}turn ${game.prompt.turn || 1}`;
  const { table: setting, ask, viewer, pieces } = table.resume();
  game.free();
  table.free();
  const isUndecided = ask.kind === "which" && viewer === null && !pieces;
  return [
    `${rulesTitle(setting.system)}, ${stage}`,
    isUndecided ? "Players not yet chosen" : playersOf(setting),
  ];
}

/** What tells one game from another of the same title. */
function Particulars({ id, kept: { text, played, lacksQueue } }: { id: string; kept: Kept }) {
  const summary = useMemo(() => attempt(() => summaryOf(text)).value ?? ["Cannot be read"], [text]);
  const when = new Date(played).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const lines = [...summary, isUnstored(id) ? "Not stored" : when];
  if (lacksQueue) lines.push("Give again any choices that were waiting");
  return (
    <span class="particulars">
      {lines.map((line) => (
        <small>{line}</small>
      ))}
    </span>
  );
}

function Lifetime() {
  return useMayBeCleared() ? (
    <p class="remark">
      This browser has not promised to keep these games, and some clear them after a week unused.
      Download those that matter.
    </p>
  ) : (
    <p class="aside">This browser has agreed to keep these games until you clear its data.</p>
  );
}

function SavedGame({ id, kept, onChange }: { id: string; kept: Kept; onChange: () => void }) {
  const { title } = kept;
  const [deed, setDeed] = useState<"rename" | "delete" | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const close = () => {
    setDeed(null);
    setFault(null);
  };
  const finish = async (change: Promise<string | null>) => {
    const trouble = await change;
    if (trouble) setFault(trouble);
    else close();
    onChange();
  };
  const save = () => download(title, "txt", kept.text);
  return (
    <li>
      <a href={`#game/${id}`}>
        <b>{title}</b>
        <Particulars id={id} kept={kept} />
      </a>
      <button class="bare" aria-label={`Rename ${title}`} onClick={() => setDeed("rename")}>
        <Icon name="fix" /> Rename
      </button>
      <button class="bare" aria-label={`Download ${title}`} onClick={save}>
        <Icon name="download" /> File
      </button>
      <button class="bare" aria-label={`Delete ${title}`} onClick={() => setDeed("delete")}>
        <Icon name="close" /> Delete
      </button>
      {deed === "rename" && (
        <Dialog title={`Rename ${title}`} onClose={close}>
          <Particulars id={id} kept={kept} />
          <TextLine
            label="Title"
            action="Rename"
            start={title}
            onGive={(text) => void finish(renameGame(id, text.trim()))}
          />
          <Fault text={fault} />
        </Dialog>
      )}
      {deed === "delete" && (
        <Dialog title={`Delete ${title}?`} onClose={close}>
          <Particulars id={id} kept={kept} />
          <p>It cannot be brought back, unless you have its file.</p>
          <Fault text={fault} />
          <div class="row">
            <button onClick={save}>Download the file</button>
            <button class="chief" onClick={() => void finish(discardGame(id))}>
              Delete
            </button>
          </div>
        </Dialog>
      )}
    </li>
  );
}

export function SavedGames() {
  const [games, setGames] = useState<[string, Kept][]>([]);
  const refresh = () => void listGames().then(setGames);
  useEffect(() => {
    refresh();
    return watchGames(refresh);
  }, []);
  if (!games.length) return null;
  return (
    <section class="stack">
      <h2 class="ruled">Your games</h2>
      <ul class="saved-games">
        {games.map(([id, kept]) => (
          <SavedGame key={id} id={id} kept={kept} onChange={refresh} />
        ))}
      </ul>
      <Lifetime />
    </section>
  );
}

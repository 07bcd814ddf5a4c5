/** The games that this browser keeps. */
import { useEffect, useState } from "preact/hooks";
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
import { Fault } from "../parts/fault";
import { Icon } from "../parts/icons";
import { TextLine } from "../play/pads";

/** What tells one game from another of the same title. */
function Particulars({ id, kept }: { id: string; kept: Kept }) {
  const played = new Date(kept.played).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <small>
      {kept.summary} · {isUnstored(id) ? "not stored" : played}
    </small>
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
  const save = () => download(title, "txt", kept.save);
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

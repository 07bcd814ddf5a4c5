/** The player's own armies, as files and pasted text. */
import type { Remark } from "galloper";
import { useRef } from "preact/hooks";
import { Field, FileButton, type Upload, useConfirm, useFileReader } from "../parts/controls";
import { capital, range } from "../words";
import { bytesOf, isFault, type Source, sourceOf } from "./muster";
import { Doubts, Remarks } from "./remarks";

const sample = `French
  Ney
    Foy
      Gauthier's brigade
      Jamin's brigade`;

const columns = `name side commander kind rating leader personality initiative radius foot_radius
  order objectives arrives x y id note`.split(/\s+/);

const encodings = [
  ["", "Western European"],
  ["windows-1250", "Central European"],
  ["windows-1257", "Baltic"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["macintosh", "Old Macintosh"],
  ["shift_jis", "Japanese"],
  ["gbk", "Simplified Chinese"],
  ["big5", "Traditional Chinese"],
  ["euc-kr", "Korean"],
] as const;

interface PartProps {
  source: Source;
  /** Gives what is to stand in its place. */
  onChange: (...sources: Source[]) => void;
}

function Encoding({ source, onChange }: PartProps) {
  const pick = (encoding: string) => {
    const bytes = bytesOf(source.bytes ?? "");
    onChange(
      encoding
        ? { ...source, encoding, text: new TextDecoder(encoding).decode(bytes) }
        : { ...source, encoding, ...sourceOf({ name: source.name, bytes }) },
    );
  };
  return <Field label="Encoding" options={encodings} value={source.encoding ?? ""} onPick={pick} />;
}

function Columns({ source, onChange }: PartProps) {
  const choose = (column: string, header: string) => {
    const chosen = Object.entries({ ...source.columns, [column]: header.trim() });
    onChange({ ...source, columns: Object.fromEntries(chosen.filter(([, each]) => each)) });
  };
  return (
    <div class="stack">
      {columns.map((column) => (
        <label class="field">
          <span>
            {capital(column.replace("_", " "))} <span class="unseen">column</span>
          </span>
          <input
            placeholder="Its heading, if not guessed"
            value={source.columns?.[column] ?? ""}
            onChange={(event) => choose(column, event.currentTarget.value)}
          />
        </label>
      ))}
    </div>
  );
}

/** For a table that a correction wrote. */
function Rewritten({ source, onChange }: PartProps) {
  const [question, ask] = useConfirm();
  if (!source.before) return null;
  const { sources, doubts } = source.before;
  const goBack = () =>
    ask({
      title: `Undo the corrections to ${source.name}?`,
      text: "It goes back to the text that you brought, and every change since is lost.",
      action: "Undo them",
      onAgree: () => onChange(...sources),
    });
  return (
    <>
      <p class="aside">
        This table is what you brought, with your corrections.{" "}
        <button onClick={goBack}>Undo the corrections</button>
      </p>
      <Doubts
        doubts={doubts}
        onSettle={(index) =>
          onChange({ ...source, before: { sources, doubts: doubts.toSpliced(index, 1) } })
        }
      />
      {question}
    </>
  );
}

function SourceCard({ remarks, ...part }: PartProps & { remarks: readonly Remark[] }) {
  const { source, onChange } = part;
  const { name, text, columns = {} } = source;
  const [question, ask] = useConfirm();
  const chooser = useRef<HTMLDetailsElement>(null);
  const chosen = Object.keys(columns).length;
  const remove = () =>
    ask({
      title: `Remove ${name}?`,
      text: "Its text and your corrections to it are lost.",
      action: "Remove it",
      onAgree: () => onChange(),
      isNeedless: !text.trim(),
    });
  const showChooser = () => {
    chooser.current?.setAttribute("open", "");
    chooser.current?.scrollIntoView();
  };
  return (
    <div class="source">
      <header>
        <b>{name}</b>
        <button aria-label={`Remove ${name}`} onClick={remove}>
          Remove
        </button>
      </header>
      {!source.refusal && (
        <textarea
          aria-label={`Text of ${name}`}
          aria-invalid={remarks.some(isFault)}
          rows={6}
          wrap="off"
          spellcheck={false}
          autocapitalize="none"
          placeholder={`Paste cells with their headings, or indent:\n${sample}`}
          value={text}
          onInput={(event) => onChange({ name, columns, text: event.currentTarget.value })}
        />
      )}
      <Remarks
        remarks={remarks}
        text={text}
        remedies={{ columns: <button onClick={showChooser}>Say which column is which</button> }}
      />
      {(source.encoding !== undefined || remarks.some(({ remedy }) => remedy === "encoding")) && (
        <Encoding {...part} />
      )}
      <Rewritten {...part} />
      {source.refusal ? (
        <p class="aside">From a workbook, copy the cells and paste them here.</p>
      ) : (
        <details ref={chooser}>
          <summary>
            Say which column is which {chosen > 0 && <span class="tag">{chosen} chosen</span>}
          </summary>
          <Columns {...part} />
        </details>
      )}
      {question}
    </div>
  );
}

interface Props {
  sources: readonly Source[];
  remarks: readonly Remark[];
  onChange: (sources: Source[]) => void;
}

export function Sources({ sources, remarks, onChange }: Props) {
  const addFiles = (files: Upload[]) => onChange([...sources, ...files.map(sourceOf)]);
  const readDropped = useFileReader(addFiles);
  const addText = () => {
    const names = range(1, sources.length + 1).map((number) => `Army ${number}`);
    const name = names.find((each) => sources.every((source) => source.name !== each)) ?? "";
    onChange([...sources, { name, text: "" }]);
  };
  return (
    <div
      class="stack"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        void readDropped(event.dataTransfer.files);
      }}
    >
      {sources.map((source, index) => (
        <SourceCard
          source={source}
          remarks={remarks.filter(({ file }) => file === index)}
          onChange={(...changed) => onChange(sources.toSpliced(index, 1, ...changed))}
        />
      ))}
      <Remarks remarks={remarks.filter(({ file }) => file === null)} />
      <div class="row">
        <FileButton label="Add files" multiple onFiles={addFiles} />
        <button onClick={addText}>Paste or type</button>
      </div>
      {!sources.length && <p class="aside">Bring both sides in one, or one for each.</p>}
    </div>
  );
}

/** Ways to give dice, distances and words. Each keeps what was entered if it is refused. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Die, Icon } from "../parts/icons";
import { range } from "../words";

type Give = (text: string, onTaken: () => void) => void;

/** The key of an event, unless it is part of a browser's short cut. */
const plainKey = (event: KeyboardEvent) =>
  event.ctrlKey || event.metaKey || event.altKey ? "" : event.key;

interface DiceProps {
  dice: { count: number; lowest: number; highest: number };
  /** Whose each die is. */
  owners?: readonly string[] | undefined;
  onGive: Give;
  children?: ComponentChildren;
}

export function DicePad({ dice: { count, lowest, highest }, owners, onGive, children }: DiceProps) {
  const [faces, setFaces] = useState<number[]>([]);
  const numbered = highest > 6;
  const add = (face: number) => {
    const all = [...faces, face];
    if (all.length < count) setFaces(all);
    else onGive(all.join(" "), () => setFaces([]));
  };
  const erase = () => setFaces(faces.slice(0, -1));
  const which =
    owners?.[faces.length] ?? (count > 1 ? `Die ${faces.length + 1} of ${count}` : "Die");
  return (
    <div
      class="pad"
      tabindex={-1}
      role="group"
      aria-label="Dice"
      data-first
      onKeyDown={(event) => {
        const key = plainKey(event);
        if (key === "Backspace") erase();
        else if (highest < 10 && range(lowest, highest).includes(Number(key))) add(Number(key));
      }}
    >
      <div class="row tray">
        {count > 1 &&
          range(0, count - 1).map((die) => <Die face={faces[die]} numbered={numbered} />)}
        <span aria-live="polite">{count > 1 ? which : "Tap its face"}</span>
        {faces.length > 0 ? (
          <button aria-label="Erase the last die" onClick={erase}>
            <Icon name="erase" />
          </button>
        ) : (
          children
        )}
      </div>
      <div class="faces">
        {range(lowest, highest).map((face) => (
          <button class="bare" aria-label={`${face}`} onClick={() => add(face)}>
            <Die face={face} numbered={numbered} />
          </button>
        ))}
      </div>
    </div>
  );
}

export function Keypad({ unit, onGive }: { unit: string; onGive: Give }) {
  const [text, setText] = useState("");
  const key = (figure: string) => (
    <button type="button" onClick={() => setText((latest) => latest + figure)}>
      {figure}
    </button>
  );
  return (
    <form
      class="keypad"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) onGive(text, () => setText(""));
      }}
    >
      <label class="readout">
        <input
          aria-label={`Distance in ${unit}`}
          inputmode="none"
          autocomplete="off"
          data-first
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <span aria-hidden="true">{unit}</span>
      </label>
      <button type="button" aria-label="Erase" onClick={() => setText(text.slice(0, -1))}>
        <Icon name="erase" />
      </button>
      {["7", "8", "9", "0", "4", "5", "6", ".", "1", "2", "3"].map(key)}
      <button class="chief">Enter</button>
    </form>
  );
}

interface TextProps {
  label: string;
  action: string;
  start?: string;
  placeholder?: string;
  isFirst?: boolean;
  onGive: Give;
}

export function TextLine({ label, action, start = "", placeholder, isFirst, onGive }: TextProps) {
  const [text, setText] = useState(start);
  return (
    <form
      class="row line"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) onGive(text, () => setText(start && text));
      }}
    >
      <input
        aria-label={label}
        placeholder={placeholder}
        autocomplete="off"
        data-first={isFirst}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button>{action}</button>
    </form>
  );
}

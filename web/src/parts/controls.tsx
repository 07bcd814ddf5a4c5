import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./icons";

export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={props.onClose}
      onMouseDown={(event) => {
        if (event.target === dialog.current) props.onClose();
      }}
    >
      <header>
        <h2 id={heading}>{props.title}</h2>
        <button class="bare" aria-label="Close" onClick={props.onClose}>
          <Icon name="close" />
        </button>
      </header>
      <div class="stack">{props.children}</div>
    </dialog>
  );
}

interface Question {
  title: string;
  /** What would be lost. */
  text: string;
  /** The label of the button that goes ahead. */
  action: string;
  onAgree: () => void;
  /** There is nothing to lose, so it goes ahead unasked. */
  isNeedless?: boolean;
}

/** Asks before work is thrown away. It gives the dialog, to be rendered, and the way to ask. */
export function useConfirm(): [ComponentChildren, (question: Question) => void] {
  const [question, setQuestion] = useState<Question | null>(null);
  const ask = (asked: Question) => (asked.isNeedless ? asked.onAgree() : setQuestion(asked));
  const close = () => setQuestion(null);
  const agree = () => {
    close();
    question?.onAgree();
  };
  const dialog = question && (
    <Dialog title={question.title} onClose={close}>
      <p>{question.text}</p>
      <div class="row">
        <button onClick={agree}>{question.action}</button>
        <button class="chief" onClick={close}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
  return [dialog, ask];
}

interface PickProps<T> {
  label: string;
  options: readonly (readonly [value: T, label: string])[];
  value: T;
  onPick: (value: T) => void;
}

/** A row of which one is chosen. */
export function Switch<T>({ label, options, value, onPick }: PickProps<T>) {
  const name = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={name}>
      <span id={name}>{label}</span>
      <div class="switch">
        {options.map(([option, text]) => (
          <label class="radio">
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onPick(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

/** A list to choose from, named for a screen reader only. */
export function Select<T>({ label, options, value, onPick }: PickProps<T>) {
  return (
    <select
      aria-label={label}
      value={options.findIndex(([option]) => option === value)}
      onChange={(event) => {
        const picked = options[Number(event.currentTarget.value)];
        if (picked) onPick(picked[0]);
      }}
    >
      {options.map(([, text], index) => (
        <option value={index}>{text}</option>
      ))}
    </select>
  );
}

export function Field<T>(props: PickProps<T>) {
  return (
    <div class="field">
      <span aria-hidden="true">{props.label}</span>
      <Select {...props} />
    </div>
  );
}

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

/** Reading takes time, so the files go to the handler of the latest drawing, and lose no edit. */
export function useFileReader(onFiles: (files: Upload[]) => void) {
  const latest = useRef(onFiles);
  latest.current = onFiles;
  const read = async (file: File) => ({
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  });
  return async (files: FileList | null) => {
    const uploads = await Promise.all([...(files ?? [])].map(read));
    latest.current(uploads);
  };
}

interface FileProps {
  label: string;
  multiple?: boolean;
  onFiles: (files: Upload[]) => void;
}

export function FileButton({ label, multiple = false, onFiles }: FileProps) {
  const read = useFileReader(onFiles);
  return (
    <label class="button file">
      <input
        type="file"
        class="unseen"
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          void read(input.files).then(() => (input.value = ""));
        }}
      />
      <span>{label}</span>
    </label>
  );
}

export function Bar({ back, children }: { back: string; children: ComponentChildren }) {
  return (
    <header class="bar">
      <a class="bare button" href="#games" aria-label={back}>
        <Icon name="back" />
      </a>
      {children}
    </header>
  );
}

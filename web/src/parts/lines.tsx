import type { ReplyLine } from "galloper";

/** The library marks what can be typed with backticks. An event has none, nor is O`Hara's one. */
export function Sentence({ text, event }: { text: string; event?: string | null }) {
  const parts = event ? [text] : text.split(/(?<![\p{L}\p{N}])`([^`]*)`/u);
  return <>{parts.map((part, index) => (index % 2 ? <kbd>{part}</kbd> : part))}</>;
}

export function Line({ line: { text, look, event } }: { line: ReplyLine }) {
  if (look === "title") return <h3>{text}</h3>;
  if (!text.includes("\t"))
    return (
      <p class={look}>
        <Sentence text={text} event={event} />
      </p>
    );
  return (
    <p class={`cells ${look}`}>
      {text.split("\t").map((cell) => (
        <span>{cell}</span>
      ))}
    </p>
  );
}

import type { ReplyLine } from "galloper";

/** The library marks what can be typed with backticks. */
export function Sentence({ text }: { text: string }) {
  return (
    <>{text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? <kbd>{part}</kbd> : part))}</>
  );
}

export function Line({ line: { text, look, event } }: { line: ReplyLine }) {
  if (look === "title") return <h3>{text}</h3>;
  if (!text.includes("\t")) return <p class={look}>{event ? text : <Sentence text={text} />}</p>;
  return (
    <p class={`cells ${look}`}>
      {text.split("\t").map((cell) => (
        <span>{cell}</span>
      ))}
    </p>
  );
}

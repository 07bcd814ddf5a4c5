/** The last result, the question and the means to answer it, which stay under the thumb. */
import type { ReplyChoice } from "galloper";
import { useLayoutEffect, useState } from "preact/hooks";
import { download } from "../keep/files";
import { useMayBeCleared } from "../keep/persistence";
import { Fault } from "../parts/fault";
import { Sentence } from "../parts/lines";
import { openSheet } from "../print/papers";
import { listed } from "../words";
import { Choices } from "./choices";
import { News } from "./news";
import { OddsList } from "./odds";
import { DicePad, Keypad, TextLine } from "./pads";
import { type Say, useSay, useScene } from "./scene";

function Chits({ say }: { say: Say }) {
  const { reply, sideName, tint } = useScene();
  const bag = new Map(Object.entries(reply.bag ?? {}));
  const colours = new Set([...reply.table.sides.map(({ id }) => id), ...bag.keys()]);
  return (
    <div class="row chits" tabindex={-1} role="group" aria-label="Chits" data-first>
      {[...colours].map((colour) => (
        <button
          class={tint(colour)}
          disabled={!bag.get(colour)}
          onClick={() => say(`chit ${colour}`)}
        >
          <span>{sideName(colour)}</span> <small>{bag.get(colour) ?? 0} left</small>
        </button>
      ))}
    </div>
  );
}

function ContinueButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button class="chief wide" data-first onClick={onClick}>
      {label}
    </button>
  );
}

/** What else may be done between turns, which is when players stop for the night. */
function AtRest({ say }: { say: Say }) {
  const { reply, host } = useScene();
  const mayBeCleared = useMayBeCleared();
  return (
    <>
      {reply.shortcuts?.map(({ line, label }) => (
        <div class="row shortcuts">
          <button onClick={() => say(line)}>{label}</button>
        </div>
      ))}
      {mayBeCleared && reply.turn !== 0 && !host.trouble && (
        <div class="row line shortcuts">
          <p class="note">Stopping here? This browser may clear the game.</p>
          <button onClick={() => download(host.title, "txt", host.text)}>Download it</button>
        </div>
      )}
    </>
  );
}

interface Props {
  /** The general whose move waits for a place on the map. */
  mover: string | null;
  onMover: (general: string | null) => void;
}

function Answers({ mover, onMover, say }: Props & { say: Say }) {
  const { reply, host, nameOf, sideName } = useScene();
  const { ask, table, wait, dice } = reply;
  // Each side goes back to the general that it was busy with, until the turn ends.
  const [opened, setOpened] = useState(new Map<string, string | null>());
  const place = `${reply.turn ?? 0} ${reply.side ?? ""}`;
  const open = (group: string | null) => setOpened(new Map(opened).set(place, group));
  const choose = ({ verb, group, target, line }: ReplyChoice) => {
    if (verb === "move" && table.on_map) onMover(group);
    else say(line, target !== null && target === group ? () => open(null) : undefined);
  };
  useFocus(ask.kind !== "game", [reply, opened, mover]);

  if (ask.kind === "hand_over") {
    return <ContinueButton label={`Hand over to ${sideName(ask.to)}`} onClick={() => say("")} />;
  }
  if (ask.kind === "text") {
    return (
      <>
        <TextLine label={ask.text ?? "Answer"} action="Enter" isFirst onGive={say} />
        <button onClick={() => say("")}>Never mind</button>
      </>
    );
  }
  if (mover) {
    return (
      <>
        <p class="heading">Drag {nameOf(mover)} on the map, or tap where he goes.</p>
        <div class="row">
          <button data-first onClick={() => onMover(null)}>
            Never mind
          </button>
          <button onClick={() => say(`move ${mover}`)}>Place him later</button>
        </div>
      </>
    );
  }
  if (reply.choices.length) {
    return <Choices opened={opened.get(place) ?? null} onOpen={open} onChoose={choose} say={say} />;
  }
  if (wait === "distance") {
    return <Keypad unit={table.unit} onGive={(text, then) => say(`distance ${text}`, then)} />;
  }
  if (wait === "chit") return <Chits say={say} />;
  if (wait === "dice" && dice) {
    const isRolloff = dice.roll === "rolloff";
    const isOrder = dice.roll === "order";
    return (
      <>
        {dice.roll && !isRolloff && dice.roll !== "pips" && dice.roll !== "radius" && (
          <OddsList chances={ask} noun={isOrder ? "Actions" : "Result"} />
        )}
        <DicePad
          key={`${ask.text ?? ""}${host.answers.length}`}
          dice={dice}
          owners={isRolloff ? table.sides.map(({ name }) => `The die of ${name}`) : undefined}
          onGive={(faces, then) => say(`dice ${faces}`, then)}
        >
          {ask.usual && <button onClick={() => say("roll")}>Roll for me</button>}
        </DicePad>
      </>
    );
  }
  return (
    <>
      {wait === "over" ? (
        <ContinueButton label="Read the story" onClick={() => openSheet(host.id, "story")} />
      ) : (
        <ContinueButton label="Go on" onClick={() => say(ask.usual ?? "")} />
      )}
      <AtRest say={say} />
    </>
  );
}

/**
 * An answer removes the button that gave it, so the keyboard is taken to the next. It is fetched
 * from elsewhere only for a question that must be settled first.
 */
function useFocus(isPressing: boolean, changes: unknown[]) {
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (!isPressing && focused && focused !== document.body && !focused.closest(".dock")) return;
    document.querySelector<HTMLElement>(".dock [data-first]")?.focus({ preventScroll: true });
  }, changes);
}

export function Dock(props: Props) {
  const { reply, tint } = useScene();
  const [say, fault] = useSay();
  const { ask } = reply;
  const queued =
    reply.queued?.filter(({ step }) => step !== "pass").map(({ label }) => label) ?? [];
  return (
    <section class={`dock ${tint(reply.side)}`} aria-label="The question">
      <News />
      <h2 class="question">
        <Sentence text={ask.text ?? ""} />
      </h2>
      {ask.notes.map((note) => (
        <p class="note">
          <Sentence text={note} />
        </p>
      ))}
      {queued.length > 0 && (
        <p class="note queue">
          <Sentence text={`Waiting: ${listed(queued)}.`} />
        </p>
      )}
      <Fault text={fault} />
      <div class="answers">
        <Answers {...props} say={say} />
      </div>
    </section>
  );
}

/** The answers given, to be corrected or taken back. */
import { useState } from "preact/hooks";
import { Dialog } from "../parts/controls";
import { Fault } from "../parts/fault";
import { Sentence } from "../parts/lines";
import { capital } from "../words";
import { DicePad, Keypad } from "./pads";
import { useSay, useScene } from "./scene";

export function RecentDialog({ onClose }: { onClose: () => void }) {
  const { host, reply } = useScene();
  const { answers } = host;
  const [say, fault] = useSay(onClose);
  const [fixing, setFixing] = useState(0);
  const wrong = answers[fixing - 1];
  const fix = (text: string) => say(`fix ${fixing} ${text}`);
  return (
    <Dialog title={wrong ? "What should it have been?" : "Fix or undo an answer"} onClose={onClose}>
      <Fault text={fault} />
      {wrong ? (
        <>
          <p>
            {wrong.question} You gave <Sentence text={wrong.label} />.
          </p>
          {wrong.dice ? (
            <DicePad dice={wrong.dice} onGive={fix} />
          ) : (
            <Keypad unit={reply.table.unit} onGive={fix} />
          )}
        </>
      ) : (
        <>
          <p class="aside">
            Fixing keeps the later answers, and asks first if it cannot. Undoing takes them back
            too.
          </p>
          <ol class="recent">
            {answers.map(({ label, question, fix: canFix }, index) => (
              <li>
                <span>
                  <b>
                    <Sentence text={capital(label)} />
                  </b>
                  <small>{question}</small>
                </span>
                {canFix && (
                  <button
                    class="chief"
                    aria-label={`Fix ${label}`}
                    onClick={() => setFixing(index + 1)}
                  >
                    Fix
                  </button>
                )}
                <button aria-label={`Undo ${label}`} onClick={() => say(`undo ${index + 1}`)}>
                  Undo
                </button>
              </li>
            ))}
          </ol>
        </>
      )}
    </Dialog>
  );
}

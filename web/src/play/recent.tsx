/** The recent answers, to be corrected or taken back. */
import { useState } from "preact/hooks";
import { Dialog } from "../parts/controls";
import { Fault } from "../parts/fault";
import { DicePad, Keypad } from "./pads";
import { useSay, useScene } from "./scene";

export function RecentDialog({ onClose }: { onClose: () => void }) {
  const { answers = [], table } = useScene().reply;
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
            {wrong.question} You gave <kbd>{wrong.line}</kbd>.
          </p>
          {wrong.dice ? (
            <DicePad dice={wrong.dice} onGive={fix} />
          ) : (
            <Keypad unit={table.unit} onGive={fix} />
          )}
        </>
      ) : (
        <>
          <p class="aside">Fixing keeps the later answers. Undoing takes them back too.</p>
          <ol class="recent">
            {answers.map(({ line, question, fix: canFix }, index) => (
              <li>
                <span>
                  <kbd>{line}</kbd>
                  <small>{question}</small>
                </span>
                {canFix && (
                  <button
                    class="chief"
                    aria-label={`Fix ${line}`}
                    onClick={() => setFixing(index + 1)}
                  >
                    Fix
                  </button>
                )}
                <button aria-label={`Undo ${line}`} onClick={() => say(`undo ${index + 1}`)}>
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

/** What the importer assumed, doubted or refused. */
import type { Remark, Remedy } from "galloper";
import type { ComponentChildren } from "preact";
import { Dialog } from "../parts/controls";
import { isDoubt, isFault } from "./muster";

interface Props {
  remarks: readonly Remark[];
  /** The text that they are about. */
  text?: string;
  /** The control with which the player does what a remark asks. */
  remedies?: Partial<Record<Remedy, ComponentChildren>>;
}

export function Remarks({ remarks, text = "", remedies = {} }: Props) {
  const lines = text.split(/\r\n?|\n/);
  const faultsFirst = remarks.toSorted((one, other) => Number(!one.fault) - Number(!other.fault));
  return (
    <div aria-live="polite">
      <ul class="remarks" hidden={!remarks.length}>
        {faultsFirst.map((remark) => (
          <li class={isFault(remark) ? "fault" : "remark"}>
            {isDoubt(remark) && <b>Doubt: </b>}
            {remark.message} {remark.remedy && remedies[remark.remedy]}
            {remark.fault && remark.line && <samp>{lines[remark.line - 1]}</samp>}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Doubts(props: { doubts: readonly string[]; onSettle?: (index: number) => void }) {
  const { doubts, onSettle } = props;
  return (
    <ul class="remarks" hidden={!doubts.length}>
      {doubts.map((doubt, index) => (
        <li class="remark">
          <b>Doubt: </b>
          {doubt} {onSettle && <button onClick={() => onSettle(index)}>It is settled</button>}
        </li>
      ))}
    </ul>
  );
}

interface DialogProps {
  doubts: readonly string[];
  onAccept: () => void;
  onClose: () => void;
}

export function DoubtsDialog({ doubts, onAccept, onClose }: DialogProps) {
  return (
    <Dialog title="Were the armies read rightly?" onClose={onClose}>
      <Doubts doubts={doubts} />
      <p>You can correct them in their text, or in the chain of command below it.</p>
      <div class="row">
        <button onClick={onAccept}>Play them as read</button>
        <button class="chief" onClick={onClose}>
          Go back and correct
        </button>
      </div>
    </Dialog>
  );
}

import { Game, Table } from "galloper";
import { useState } from "preact/hooks";
import { withoutExtension } from "../keep/files";
import { beginGame } from "../keep/games";
import { type Upload, useConfirm } from "../parts/controls";
import { attempt, Fault } from "../parts/fault";

/** The way to open a save, and what to render if it is not sound. */
export function useOpenSave() {
  const [fault, setFault] = useState<string>();
  const [question, ask] = useConfirm();
  const open = ([file]: Upload[]) => {
    if (!file) return;
    const { name, bytes } = file;
    const begin = (text: string) => void beginGame(withoutExtension(name), text);
    const whole = attempt(() => Table.fromText(bytes).toText());
    if (whole.fault === undefined) {
      begin(whole.value);
      return;
    }
    const { value: part } = attempt(() => Game.recover(bytes).game);
    setFault(part ? undefined : `${name}: ${whole.fault}`);
    if (!part) return;
    ask({
      title: `${name} is damaged`,
      text: `The fault is at ${whole.fault}. The game is sound as far as turn ${part.prompt.turn}.`,
      action: "Go on from there",
      onAgree: () => begin(part.toText()),
    });
  };
  return [open, question ?? <Fault text={fault} />] as const;
}

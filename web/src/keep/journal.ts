/**
 * The page of release 1.1 stored a save, which has every step, and a journal of the lines said to
 * the table. Only the journal has the queue. Said again today, its lines may not give the very same
 * steps: by tape the computer picks other objectives, and a fix logs the later rolls differently.
 */
import { Game, Table, type TableOptions } from "galloper";
import { attempt } from "../parts/fault";
import { realLine } from "../words";
import type { Kept } from "./games";

interface Opening {
  save: string;
  options: TableOptions<false>;
}

/** A table as it was opened, and the lines said to it since. */
interface Journal extends Opening {
  lines: string[];
}

export interface Journalled extends Opening {
  journal?: Journal;
}

/** A game that has had real dice or chits opens with them, whatever was chosen since. */
function settle(table: Table, realDice = false, realChits = false): Table {
  if (table.reply.ask.kind === "hand_over") table.say("");
  table.say(realLine(realDice, realChits));
  return table;
}

function questionOf({ prompt: { turn, wait, reason, side, who, officer, unit } }: Game): string {
  return [turn, wait, reason, side, who, officer, unit].join();
}

/**
 * Puts the saved game's steps in place of the table's own, and keeps its queue. It does nothing,
 * and gives false, unless as many of them lead to the same question.
 */
function conform(table: Table, saved: Game): boolean {
  const { game, reply } = table;
  const own = game.log;
  const ahead = saved.prompt.steps - own.filter((step) => !step.startsWith("burn ")).length;
  if (ahead < 0) return false;
  const then = saved.copy();
  if (ahead) then.undo(ahead);
  if (questionOf(then) !== questionOf(game)) return false;
  const { log } = then;
  const parting = own.findIndex((step, index) => step !== log[index]);
  if (parting < 0) return true;

  // An exact table takes bare steps, and its queue waits.
  (table as Table<boolean>).resume({ exact: true });
  for (const line of [`undo ${own.length - parting}`, ...log.slice(parting)]) table.say(line, []);
  // Only a game for two players with nothing secret is asked about, and that is the first choice.
  if (table.resume().ask.kind === "which") table.say("1");
  settle(table, reply.table.real_dice, reply.table.real_chits);
  return true;
}

/** Gives the table if the journal brings it to the saved game. */
function replayed({ save, options, lines }: Journal, saved: Game): Table | undefined {
  return attempt(() => {
    const table = new Table(Game.fromText(save), options);
    for (const line of lines) {
      if (line.startsWith("fix")) {
        // The save has the correction in any case, and the later dice depend on how it is logged.
        attempt(() => table.say(line, []));
        conform(table, saved);
      } else table.say(line, []);
    }
    return conform(table, saved) && table.game.toText() === saved.toText() ? table : undefined;
  }).value;
}

/** The lines that `undo` did not count. */
const noAnswer = /^($|fix|real|skip|auto|help|hint|odds|status|log|story)/;

/**
 * Leaves out each `undo` with the answers that it took back. It counted through a list that also
 * had what a lone player measured for the computer, so today it might go further.
 */
function withoutUndone(lines: string[]): string[] {
  const kept: string[] = [];
  lines.forEach((line, index) => {
    // He was mostly asked whether he was sure: 1 was yes, and 2 was no.
    if (/^[12]$/.test(line) && lines[index - 1]?.startsWith("undo")) return;
    if (!line.startsWith("undo")) kept.push(line);
    else if (lines[index + 1] !== "2") {
      const answers = kept.flatMap((each, place) => (noAnswer.test(each) ? [] : [place]));
      const undone = answers.slice(-(Number(line.slice("undo".length)) || 1));
      for (const place of undone.reverse()) kept.splice(place, 1);
    }
  });
  return kept;
}

/** The save is what counts, so a journal that does not lead to it is left out. */
export function takeOver({ save, options, journal }: Journalled): Omit<Kept, "title" | "played"> {
  const saved = Game.fromText(save);
  const whole =
    journal &&
    (replayed(journal, saved) ??
      replayed({ ...journal, lines: withoutUndone(journal.lines) }, saved));
  const table = whole ?? settle(new Table(saved, options), options.realDice, options.realChits);
  return { text: table.toText(), lacksQueue: !!journal && !whole };
}

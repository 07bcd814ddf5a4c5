/** The table takes these lines at once, as a script needs. A player is asked first. */
import type { Reply } from "galloper";
import { listed } from "../words";

export interface Warning {
  title: string;
  text: string;
  action: string;
}

/** What to ask before a line that leads from one reply to another; or null. */
export function warningOf({ viewer, table }: Reply, next: Reply): Warning | null {
  if (next.dropped?.length) {
    return {
      title: "Drop later answers?",
      text:
        `With this fix you lose ${listed(next.dropped)}. If it raises new questions, more may ` +
        "have to go, and you will be asked again.",
      action: "Fix it all the same",
    };
  }
  const enemy = table.sides.find(({ id }) => id !== viewer);
  // In a secret game, and before the secrets are revealed at the end, the table itself asks.
  if (enemy && viewer !== null && next.viewer !== viewer && !table.secret && !next.table.revealed) {
    return {
      title: `Show the secrets of ${enemy.name}?`,
      text: "The computer has kept them from you so far, and you cannot unsee them.",
      action: "Show them",
    };
  }
  return null;
}

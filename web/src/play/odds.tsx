import type { ReplyChances } from "galloper";
import { fractionValue, percent } from "../words";

/** Such as "needs 7+ · 58%"; null where no score is sought. */
export function needText({ at_least, at_most, chance }: ReplyChances): string | null {
  if (at_least === null || at_most === null) return "no score will do";
  const score = at_least ? `${at_least}+` : at_most && `${at_most} or less`;
  return score && chance ? `needs ${score} · ${percent(fractionValue(chance))}` : null;
}

/** The outcomes from worst to best, since JSON would put "blunder" last. */
const outcomesOf = ({ odds = {} }: ReplyChances) =>
  Object.entries(odds)
    .map(([outcome, chance]) => ({ outcome, chance: fractionValue(chance) }))
    .sort((one, other) => Number(other.outcome === "blunder") - Number(one.outcome === "blunder"));

/** A strip in which each outcome is as wide as it is likely. */
export function OddsStrip({ chances }: { chances: ReplyChances }) {
  return (
    <span class="strip" aria-hidden="true">
      {outcomesOf(chances).map(({ outcome, chance }) => (
        <i
          class={outcome === "blunder" ? "blunder" : ""}
          style={{ flexGrow: chance, "--actions": Number(outcome) || 0 }}
        />
      ))}
    </span>
  );
}

export function OddsList({ chances, noun }: { chances: ReplyChances; noun: string }) {
  return (
    <dl class="odds">
      <div>
        <dt>{noun}</dt>
        <dd>Odds</dd>
      </div>
      {outcomesOf(chances).map(({ outcome, chance }) => (
        <div>
          <dt>{outcome}</dt>
          <dd>{percent(chance)}</dd>
        </div>
      ))}
    </dl>
  );
}

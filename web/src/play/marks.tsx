/** What is marked against a piece, on the screen and on its card. */
import type { ReplyAdc } from "galloper";
import { capital, counted, lengthText } from "../words";
import type { Figure, Scene } from "./scene";

/** Its lasting qualities, as far as the rules use them and the viewer knows them. */
export function qualities(figure: Figure, { reply: { table } }: Scene): string[] {
  const { rating, personality, initiative, radius, foot_radius: foot } = figure;
  const isTricorne = table.system === "tricorne";
  return [
    !isTricorne && rating && `Rating ${rating}`,
    personality && capital(personality),
    initiative && `Initiative ${initiative}`,
    isTricorne && radius && `Radius ${lengthText(radius, table.unit)}`,
    isTricorne && foot && foot !== radius && `${lengthText(foot, table.unit)} for foot`,
  ].filter((text) => typeof text === "string");
}

export function absence({ presence, arrives }: Figure): string | null {
  if (presence === "removed") return "removed";
  if (presence === "present") return null;
  return arrives && arrives > 0 ? `turn ${arrives}` : "to come";
}

export function riderText(adc: ReplyAdc, { nameOf }: Scene): string {
  const destination = adc.to ? ` to ${nameOf(adc.to)}` : "";
  const carrying = adc.order ? `, with “${adc.order}”` : "";
  return `ADC ${adc.number ? `${adc.number} ` : ""}from ${nameOf(adc.from)}${destination}${carrying}${adc.waiting ? ", waiting" : ""}`;
}

function Chits({ taken, allowance }: { taken: number; allowance: number }) {
  const text = `${allowance - taken} of ${counted(allowance, "chit")} left`;
  if (allowance > 8) return <span class="tag">{text}</span>;
  return (
    <span class="dots" role="img" aria-label={text} title={text}>
      {Array.from({ length: allowance }, (_, chit) => (
        <i class={chit < allowance - taken ? "" : "spent"} />
      ))}
    </span>
  );
}

export function Marks({ figure, scene }: { figure: Figure; scene: Scene }) {
  const { order, written, pending, ordered, actions, allowance, points, pips } = figure;
  const away = absence(figure);
  if (away) return <span class="marks aside">{away}</span>;
  const objectives = figure.commander === null ? [] : (figure.objectives ?? []);
  const objectiveName = (number: number) =>
    `Objective ${number} ${scene.reply.table.objectives[number - 1]?.name ?? ""}`;
  return (
    <span class="marks">
      {figure.isIdle && <span class="aside">idle</span>}
      {figure.active && !figure.objectives && figure.commander && <span class="tag">active</span>}
      {figure.blundered && <span class="tag bad">stopped</span>}
      {!!points && <span class="tag">{points} saved</span>}
      {!!allowance && !figure.blundered && (
        <Chits taken={figure.chits ?? 0} allowance={allowance} />
      )}
      {!!pips && <span class="tag">{counted(pips, "pip")}</span>}
      {ordered && (
        <span class={actions === 0 ? "tag" : "tag good"}>
          ✓{" "}
          {actions === undefined ? <span class="unseen">ordered</span> : counted(actions, "action")}
          {figure.restricted && `, ${figure.restricted}`}
        </span>
      )}
      {pending && <span class="tag mixed">{pending} pending</span>}
      {written && written !== order && <span class="tag bad">written {written}</span>}
      {order && <span class="order">{order}</span>}
      {objectives.map((number) => (
        <span
          class="badge"
          role="img"
          aria-label={objectiveName(number)}
          title={objectiveName(number)}
        >
          {number}
        </span>
      ))}
    </span>
  );
}

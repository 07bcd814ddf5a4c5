/** The game on its map. */
import { useState } from "preact/hooks";
import { Chart, type Marker, type Rider } from "../map/chart";
import { Fault } from "../parts/fault";
import { isOfficer } from "../parts/icons";
import { Marks, riderText } from "./marks";
import { type Figure, isAsked, useSay, useScene } from "./scene";

interface Props {
  /** The general who is spending a chit to move. Any other move is the umpire's. */
  mover: string | null;
  onOpen: (id: string) => void;
}

export function Field({ mover, onOpen }: Props) {
  const scene = useScene();
  const { reply, figures, host } = scene;
  const [say, fault] = useSay();
  const [picked, setPicked] = useState<string | null>(null);
  const chosen = figures.get(mover ?? picked ?? "");
  const { rules } = host.game;

  const radiiOf = ({ kind, radius = 0, foot_radius: foot = 0 }: Figure) => {
    if (reply.table.system === "tricorne") return [radius, foot];
    return isOfficer(kind) ? [rules.number("order.free"), rules.number("order.range")] : [];
  };
  const objectives = reply.table.objectives.flatMap(({ number, name, x, y }): Marker[] =>
    x === undefined || y === undefined
      ? []
      : [
          {
            id: `objective ${number}`,
            name: name ?? "",
            sign: number,
            tint: "plain",
            x,
            y,
            isFixed: true,
          },
        ],
  );
  const pieces = [...figures.values()]
    .filter(({ presence }) => presence === "present")
    .map((figure): Marker => ({
      ...figure,
      x: figure.x ?? 0,
      y: figure.y ?? 0,
      sign: figure.kind,
      isDone: figure.ordered === true,
      isAsked: isAsked(reply, figure.id),
      radii: [...new Set(radiiOf(figure))].filter(Boolean),
    }));
  const riders = (reply.adcs ?? []).map((adc): Rider => ({
    name: riderText(adc, scene),
    tint: figures.get(adc.from)?.tint ?? "plain",
    to: adc.to,
    x: adc.x ?? 0,
    y: adc.y ?? 0,
  }));

  return (
    <Chart
      markers={[...objectives, ...pieces]}
      riders={riders}
      acting={scene.tint(reply.side)}
      unit={reply.table.unit}
      chosen={chosen?.id ?? null}
      isAiming={mover !== null}
      onChoose={setPicked}
      onOpen={onOpen}
      onMove={(id, x, y) => say(`${id === mover ? "move" : "place"} ${id} ${x} ${y}`)}
    >
      <div class="caption">
        <Fault text={fault} />
        {chosen && !mover && (
          <button class={chosen.tint} onClick={() => onOpen(chosen.id)}>
            <b>{chosen.name}</b> <Marks figure={chosen} scene={scene} /> ›
          </button>
        )}
      </div>
    </Chart>
  );
}

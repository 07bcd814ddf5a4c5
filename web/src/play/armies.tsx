import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, isOfficer, KindIcon } from "../parts/icons";
import { Marks, qualities, riderText } from "./marks";
import { ObjectiveLegend } from "./objectives";
import { type Figure, isAsked, useScene } from "./scene";

function Row({ figure, onOpen }: { figure: Figure; onOpen: (id: string) => void }) {
  const scene = useScene();
  const { reply } = scene;
  const { id, kind, presence } = figure;
  // An ADC stands under whom he rides to, or under his sender if that is secret.
  const riders = reply.adcs?.filter(({ from, to }) => (to ?? from) === id) ?? [];
  const known = qualities(figure, scene);
  const classes = [
    presence,
    isOfficer(kind) && "officer",
    figure.isIdle && "idle",
    isAsked(reply, id) && "asked",
  ];
  return (
    <li class={classes.filter(Boolean).join(" ")} style={{ "--depth": figure.depth }}>
      <button class="bare" onClick={() => onOpen(id)}>
        <KindIcon kind={kind} />
        <span class="name">
          {figure.name} {figure.formation && <span class="formation">{figure.formation} </span>}
          {known.length === 1 && <small>{known}</small>}
        </span>
        <Marks figure={figure} scene={scene} />
        {known.length > 1 && <small class="qualities">{known.join(" · ")}</small>}
      </button>
      {riders.map((adc) => (
        <p class="adc">
          <Icon name="rider" /> {riderText(adc, scene)}
        </p>
      ))}
    </li>
  );
}

export function Armies({ onOpen }: { onOpen: (id: string) => void }) {
  const { reply, figures, tint } = useScene();
  const { sides } = reply.table;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const asked = [...(list.current?.querySelectorAll(".asked") ?? [])].at(-1);
    asked?.scrollIntoView({ block: "nearest" });
  }, [reply.who, reply.unit]);
  const isViewers = (id: string) => Number(id === reply.viewer);
  return (
    <div class="armies" ref={list}>
      {sides
        .toSorted((one, other) => isViewers(other.id) - isViewers(one.id))
        .map(({ id, name, automatic }) => (
          <section class={tint(id)} key={id}>
            <h2 class="banner">
              <b>{name}</b>
              {automatic && <small>the computer</small>}
            </h2>
            <ul>
              {[...figures.values()]
                .filter(({ side }) => side === id)
                .map((figure) => (
                  <Row key={figure.id} figure={figure} onOpen={onOpen} />
                ))}
            </ul>
          </section>
        ))}
      <ObjectiveLegend />
    </div>
  );
}

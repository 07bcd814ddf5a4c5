/** One piece: what is known of it, and the umpire's steps that the table offers for it. */
import { Personality, type Verb } from "galloper";
import { Dialog, Field, Switch } from "../parts/controls";
import { Fault } from "../parts/fault";
import { isOfficer, KindIcon } from "../parts/icons";
import { capital, lengthText, range } from "../words";
import { Marks } from "./marks";
import { TextLine } from "./pads";
import { type Figure, type Say, useSay, useScene } from "./scene";

/** The steps that need only the piece. */
const verbLabels: Partial<Record<Verb, string>> = {
  contact: "Meets the enemy",
  enter: "Arrives now",
  restore: "Has rallied",
  replace: "Has fallen",
  remove: "Remove from play",
};

const named = <T extends string | number>(values: readonly T[]) =>
  values.map((value) => [value, capital(`${value}`)] as const);

function Corrections({ figure, say }: { figure: Figure; say: Say }) {
  const { reply, host } = useScene();
  const { system, unit, objectives } = reply.table;
  const { rating, personality, initiative, order, objectives: held } = figure;
  const set = (attribute: string) => (value: string | number) =>
    say(`set ${figure.id} ${attribute} ${value}`);
  const radii = [
    ["radius", "Radius", figure.radius],
    ["foot_radius", "Foot radius", figure.foot_radius],
  ] as const;
  return (
    <>
      {system === "clausewitz" && rating && (
        <Switch label="Rating" options={named(range(1, 5))} value={rating} onPick={set("rating")} />
      )}
      {system === "clausewitz" && held && figure.commander && (
        <div class="field" role="group" aria-label="Objectives">
          <span>Objectives</span>
          <div class="switch">
            {objectives.map(({ number, name }) => (
              <button
                aria-pressed={held.includes(number)}
                aria-label={`Objective ${number} ${name ?? ""}`}
                onClick={() => {
                  const others = held.filter((each) => each !== number);
                  set("objectives")((held.includes(number) ? others : [...held, number]).join(" "));
                }}
              >
                {number}
              </button>
            ))}
          </div>
        </div>
      )}
      {order && (
        <Field
          label="Order"
          options={named(host.game.rules.words("ladder"))}
          value={order}
          onPick={set("order")}
        />
      )}
      {personality && (
        <Field
          label="Personality"
          options={named(Object.values(Personality))}
          value={personality}
          onPick={set("personality")}
        />
      )}
      {initiative && (
        <Switch
          label="Initiative"
          options={named(range(1, 3))}
          value={initiative}
          onPick={set("initiative")}
        />
      )}
      {radii.map(
        ([attribute, label, length]) =>
          system === "tricorne" &&
          length !== undefined && (
            <div class="field">
              <span aria-hidden="true">{label}</span>
              <TextLine
                label={label}
                action="Set"
                start={lengthText(length, unit)}
                onGive={set(attribute)}
              />
            </div>
          ),
      )}
    </>
  );
}

export function PieceDialog({ figure, onClose }: { figure: Figure; onClose: () => void }) {
  const scene = useScene();
  const { reply, figures, host } = scene;
  const { id, x = 0, y = 0 } = figure;
  const { unit } = reply.table;
  const [sayAndClose, deedFault] = useSay(onClose);
  // A step that must wait, or that raises a question, shows only in the dock.
  const [say, fault] = useSay(() => {
    const { ask, events } = host.reply;
    if (ask.kind !== "game" || !events.length) onClose();
  });
  const verbs = new Map(Object.entries(reply.umpire ?? {})).get(id) ?? [];
  const joining = verbs.find((verb) => verb === "attach" || verb === "transfer");
  const commanders = [...figures.values()].filter(
    (each) =>
      each.side === figure.side &&
      isOfficer(each.kind) &&
      each.presence === "present" &&
      each !== figure,
  );
  return (
    <Dialog title={figure.name} onClose={onClose}>
      <p class={`summary ${figure.tint}`}>
        <KindIcon kind={figure.kind} />
        <span class="name">
          {scene.sideName(figure.side)}, {figure.commander ? figure.kind : "commander-in-chief"}
        </span>
        <Marks figure={figure} scene={scene} />
      </p>
      {figure.notes.map(([heading, text]) => (
        <p>
          <b>{heading}:</b> {text}
        </p>
      ))}
      {verbs.includes("spend") && (
        <div class="field" role="group" aria-label="Use actions">
          <span>Use actions</span>
          <div class="switch">
            {range(1, figure.actions ?? 0).map((count) => (
              <button onClick={() => sayAndClose(`spend ${id} ${count}`)}>{count}</button>
            ))}
          </div>
        </div>
      )}
      {verbs.includes("set") && <Corrections figure={figure} say={say} />}
      {joining && (
        <Field
          label="Commander"
          options={commanders.map((each) => [each.id, each.name] as const)}
          value={figure.commander ?? ""}
          onPick={(commander) => say(`${joining} ${id} ${commander}`)}
        />
      )}
      {verbs.includes("place") && (
        <div class="field">
          <span aria-hidden="true">Place</span>
          <TextLine
            label="Place, across and up"
            action="Put"
            start={`${lengthText(x, unit)} ${lengthText(y, unit)}`}
            onGive={(place) => sayAndClose(`place ${id} ${place}`)}
          />
        </div>
      )}
      <Fault text={fault ?? deedFault} />
      <div class="row">
        {Object.entries(verbLabels).map(
          ([verb, label]) =>
            verbs.includes(verb as Verb) && (
              <button onClick={() => sayAndClose(`${verb} ${id}`)}>{label}</button>
            ),
        )}
      </div>
    </Dialog>
  );
}

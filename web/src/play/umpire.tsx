/** The umpire's steps that concern no one piece, and how the table is run. */
import { type Commander, settings } from "galloper";
import { useMemo, useState } from "preact/hooks";
import { Field, Select, Switch } from "../parts/controls";
import { Fault } from "../parts/fault";
import { SettingField } from "../parts/setting";
import { Chance, whoCanPlay } from "../start/players";
import { realLine } from "../words";
import { riderText } from "./marks";
import { TextLine } from "./pads";
import { useSay, useScene } from "./scene";

function Troops({ onOpen }: { onOpen: (id: string) => void }) {
  const scene = useScene();
  const [say, fault] = useSay();
  const pieces = [...scene.figures.values()].map(
    ({ id, name, depth }) => [id, "\u2003".repeat(depth) + name] as const,
  );
  const { adcs = [] } = scene.reply;
  const bySender = (index: number, sender: string) =>
    `${adcs.slice(0, index + 1).filter(({ from }) => from === sender).length} from ${sender}`;
  return (
    <section class="stack">
      <h2 class="ruled">Losses and arrivals</h2>
      <Select label="Piece" options={[["", "Pick a piece…"], ...pieces]} value="" onPick={onOpen} />
      {adcs.map((adc, index) => (
        <div class="row line">
          <span>{riderText(adc, scene)}</span>
          <button onClick={() => say(`capture ${adc.number ?? bySender(index, adc.from)}`)}>
            Captured
          </button>
        </div>
      ))}
      <Fault text={fault} />
    </section>
  );
}

function Notes() {
  const { table, viewer } = useScene().reply;
  const [say, fault] = useSay();
  const [start, setStart] = useState(viewer ? `tell ${viewer}` : "note");
  const readers = table.sides.map(({ id, name }) => [`tell ${id}`, name] as const);
  return (
    <section class="stack">
      <h2 class="ruled">A note for the story</h2>
      <Field
        label="Seen by"
        options={[["note", "The umpire"], ["announce", "Both sides"], ...readers]}
        value={start}
        onPick={setStart}
      />
      <TextLine
        label="Note"
        action="Note it"
        onGive={(text, then) => say(`${start} ${text}`, then)}
      />
      <Fault text={fault} />
    </section>
  );
}

function RuleChange() {
  const { rules } = useScene().host.game;
  const all = useMemo(settings, []);
  const [key, setKey] = useState("turns");
  const [value, setValue] = useState<string | null>(null);
  const [say, fault] = useSay(() => setValue(null));
  const [sayLength, lengthFault] = useSay();
  const setting = all.find((each) => each.key === key);
  return (
    <section class="stack">
      <h2 class="ruled">The rules</h2>
      <Select
        label="Setting to change"
        options={all.map((each) => [each.key, `${each.key} = ${rules.get(each.key)}`] as const)}
        value={key}
        onPick={(picked) => {
          setKey(picked);
          setValue(null);
        }}
      />
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          say(`rule ${key} ${value ?? rules.get(key)}`);
        }}
      >
        {setting && (
          <SettingField
            setting={setting}
            value={value ?? rules.get(key)}
            fault={fault}
            onChange={setValue}
          />
        )}
        <button>Change the rule</button>
      </form>
      <div class="row">
        <button onClick={() => sayLength("play 1 more turn")}>Play one more turn</button>
        <button onClick={() => sayLength("end now")}>End the game</button>
      </div>
      <Fault text={lengthFault} />
    </section>
  );
}

function TableSettings() {
  const { table } = useScene().reply;
  const [say, fault] = useSay();
  const isClausewitz = table.system === "clausewitz";
  return (
    <section class="stack">
      <h2 class="ruled">The table</h2>
      <Chance
        hasChits={isClausewitz}
        realDice={table.real_dice}
        realChits={table.real_chits}
        onChange={({ realDice, realChits }) => say(realLine(realDice, realChits))}
      />
      {!isClausewitz && (
        <Switch
          label="Officers with nothing new"
          options={[
            [false, "Skip"],
            [true, "Ask"],
          ]}
          value={table.no_skip}
          onPick={(asks) => say(asks ? "skip off" : "skip on")}
        />
      )}
      {table.sides.map(({ id, name, automatic }) => (
        <Field<Commander | null>
          label={name}
          options={whoCanPlay}
          value={automatic}
          onPick={(commander) => {
            const rival = table.sides.find((side) => side.id !== id && side.automatic);
            if (commander) say(`auto ${rival ? "both" : id} ${commander}`);
            else say(rival?.automatic ? `auto ${rival.id} ${rival.automatic}` : "auto off");
          }}
        />
      ))}
      <Fault text={fault} />
    </section>
  );
}

export function Umpire({ onOpen }: { onOpen: (id: string) => void }) {
  const { revealed } = useScene().host.reply.table;
  return (
    <div class="sections">
      <Troops onOpen={onOpen} />
      <Notes />
      {!revealed && <RuleChange />}
      <TableSettings />
    </div>
  );
}

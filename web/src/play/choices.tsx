/** The table's menu, as buttons. A menu with several groups opens one at a time. */
import type { ReplyChoice } from "galloper";
import { Icon, KindIcon } from "../parts/icons";
import { useMoreBelow } from "../parts/more";
import { capital } from "../words";
import { needText, OddsStrip } from "./odds";
import { useScene } from "./scene";

/** Orders and ADCs come first, since they are what a chit is mostly for. */
const precedence = ["order", "send", "division"];
const placeOf = ({ verb }: ReplyChoice) =>
  precedence.indexOf(verb ?? "") + 1 || precedence.length + 1;

function ChoiceButton({ choice, onClick }: { choice: ReplyChoice; onClick: () => void }) {
  const { nameOf, reply } = useScene();
  const { verb, target, group, label } = choice;
  const namesTarget = target !== null && target !== group;
  const need = needText(choice);
  const terms = (verb === "division" ? " for all" : "") + (reply.table.on_map ? "" : " if close");
  return (
    <button
      class={
        choice.lacks_order === false
          ? "needless"
          : namesTarget || need || verb === "objective"
            ? ""
            : "short"
      }
      onClick={onClick}
    >
      {verb === "objective" && <span class="badge">{choice.number}</span>}
      <span>
        {namesTarget && <small>{verb === "send" ? "ADC to" : "Order"} </small>}
        {namesTarget
          ? nameOf(target)
          : verb === "first" || verb === "second"
            ? `Go ${label}`
            : capital(label)}
      </span>
      {need && <small class="need">{need + terms}</small>}
      {choice.lacks_order === false && <small class="need">has it already</small>}
      {choice.odds && <OddsStrip chances={choice} />}
    </button>
  );
}

interface Props {
  /** The group that is open, if it is still on the menu. */
  opened: string | null;
  onOpen: (group: string | null) => void;
  onChoose: (choice: ReplyChoice) => void;
  say: (line: string) => void;
}

export function Choices({ opened, onOpen, onChoose, say }: Props) {
  const { reply, figures, nameOf } = useScene();
  const [list, more] = useMoreBelow();
  const groups = [...new Set(reply.choices.flatMap(({ group }) => group ?? []))];
  const open = groups.length === 1 ? groups[0] : groups.find((group) => group === opened);
  const isShown = (group: string | null) => (groups.length > 1 ? group === (open ?? null) : true);
  const choices = reply.choices.filter(({ group }) => isShown(group));
  const shortcuts = (reply.shortcuts ?? []).filter(({ group }) =>
    isShown(groups.includes(group ?? "") ? group : null),
  );
  const summary = (group: string) => new Map(Object.entries(reply.groups)).get(group);
  const heading = open && (
    <>
      <b>{nameOf(open)}</b> <small>{summary(open)}</small>
    </>
  );
  const [menu, last] = [
    choices
      .filter(({ verb }) => verb !== "done")
      .sort((one, other) => placeOf(one) - placeOf(other)),
    choices.filter(({ verb }) => verb === "done"),
  ];
  return (
    <>
      {open && groups.length > 1 && (
        <button class="bare heading" onClick={() => onOpen(null)}>
          <Icon name="back" />
          <span class="unseen">Choose another than</span> {heading}
        </button>
      )}
      {open && groups.length === 1 && <p class="heading">{heading}</p>}
      <div
        class="choices"
        ref={list}
        key={open}
        tabindex={-1}
        role="group"
        aria-label="Choices"
        data-first
      >
        {!open &&
          groups.map((group) => {
            const figure = figures.get(group);
            return (
              <button class={`group ${figure?.tint ?? ""}`} onClick={() => onOpen(group)}>
                <span>
                  {figure && <KindIcon kind={figure.kind} />} {nameOf(group)}
                </span>
                <small class="need">{summary(group)}</small>
              </button>
            );
          })}
        {menu.map((choice) => (
          <ChoiceButton choice={choice} onClick={() => onChoose(choice)} />
        ))}
      </div>
      {more}
      {shortcuts.length + last.length > 0 && (
        <div class="row shortcuts">
          {shortcuts.map(({ line, label }) => (
            <button onClick={() => say(line)}>{label}</button>
          ))}
          {last.map(({ line, label }) => (
            <button class="chief" onClick={() => say(line)}>
              {capital(label)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

/** A card for each officer, with those directly under him and boxes to pencil in. */
import type { Rules } from "galloper";
import { isOfficer, KindIcon } from "../parts/icons";
import { absence, qualities } from "../play/marks";
import { type Figure, useScene } from "../play/scene";
import { range } from "../words";
import { chartRow, inertiaScore, orderTarget } from "./figures";
import { Grid } from "./grid";

const Boxes = ({
  count,
  filled = [],
}: {
  count: number;
  filled?: readonly (number | string)[] | undefined;
}) => (
  <span class="boxes">
    {range(0, count - 1).map((box) => (
      <i>{filled[box]}</i>
    ))}
  </span>
);

/** A leader needs no note where the piece goes by his name. */
const notesOf = ({ notes, formation }: Figure) =>
  notes
    .filter(([heading]) => !formation || heading !== "leader")
    .map(([heading, text]) => `${heading}: ${text}`);

const fullName = ({ name, formation }: Figure) => (formation ? `${name}, ${formation}` : name);

function Named({ figure }: { figure: Figure }) {
  const remarks = [absence(figure), ...notesOf(figure)];
  return (
    <>
      <KindIcon kind={figure.kind} /> {fullName(figure)}{" "}
      <small>{remarks.filter(Boolean).join(" · ")}</small>
    </>
  );
}

interface Props {
  officer: Figure;
  under: readonly Figure[];
  rules: Rules;
}

function ClausewitzCommand({ officer, under, rules }: Props) {
  return (
    <Grid
      heads={["Commands", "Rating", "Target", "Objectives"]}
      rows={under.map((each) => [
        <Named figure={each} />,
        each.rating,
        isOfficer(each.kind) ? (
          ""
        ) : (
          <b>{orderTarget(rules, officer.rating ?? 0, each.rating ?? 0)}</b>
        ),
        <Boxes count={rules.number("objectives.max")} filled={each.objectives} />,
      ])}
    />
  );
}

function TricorneCommand({ officer: { personality, commander }, under, rules }: Props) {
  return (
    <>
      {personality && commander && (
        <Grid
          heads={["d6", ...range(1, 6)]}
          rows={[["Reads it", ...chartRow(rules, personality)]]}
        />
      )}
      <Grid
        heads={["Commands", "Order", "New order"]}
        rows={under.map((each) => [<Named figure={each} />, each.order, <span class="blank" />])}
      />
    </>
  );
}

export function Cards() {
  const scene = useScene();
  const { reply, host, figures, nameOf, sideName } = scene;
  const { rules } = host.game;
  const isTricorne = reply.table.system === "tricorne";
  const Command = isTricorne ? TricorneCommand : ClausewitzCommand;
  const serving = [...figures.values()].filter(({ presence }) => presence !== "removed");

  const card = (officer: Figure) => {
    const { personality, initiative, commander } = officer;
    const rollsInertia = commander && (isTricorne || rules.number("adc.inertia"));
    const officerFigures = [
      ...qualities(officer, scene),
      rollsInertia &&
        personality &&
        initiative &&
        `Heeds on ${inertiaScore(rules, personality, initiative)} or less`,
      ...notesOf(officer),
    ];
    return (
      <article class="card">
        <h3 class="banner">
          <b>{fullName(officer)}</b>
          <small>
            {[commander ? `under ${nameOf(commander)}` : sideName(officer.side), absence(officer)]
              .filter(Boolean)
              .join(", ")}
          </small>
        </h3>
        <p>
          <span>{officerFigures.filter(Boolean).join(" · ")}</span>
          {commander && !isTricorne && (
            <span>
              Objectives{" "}
              <Boxes count={rules.number("objectives.max")} filled={officer.objectives} />
            </span>
          )}
          {officer.order && <span class="order">{officer.order}</span>}
        </p>
        <Command
          officer={officer}
          under={serving.filter((each) => each.commander === officer.id)}
          rules={rules}
        />
      </article>
    );
  };

  return (
    <>
      {reply.table.sides
        .filter(({ id }) => (reply.viewer ?? id) === id)
        .map(({ id, name }) => (
          <section class={`cards ${scene.tint(id)}`}>
            <h2 class="ruled">
              {host.title}: {name}
            </h2>
            <div>
              {serving.filter(({ side, kind }) => side === id && isOfficer(kind)).map(card)}
            </div>
          </section>
        ))}
    </>
  );
}

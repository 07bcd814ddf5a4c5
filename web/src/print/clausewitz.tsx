/** The quick reference of Clausewitz, and of the combined rules. */
import type { Rules } from "galloper";
import { ObjectiveLegend } from "../play/objectives";
import { counted, percent, range, signed } from "../words";
import { chanceOfMaking, distanceBands, type MarginBand, marginBands } from "./figures";
import { naturalRolls, orderTarget, settingLength } from "./figures";
import { Grid } from "./grid";
import { Inertia, Part, type Props, Rerolls, Riders, rolloff } from "./parts";

const ratings = range(1, 5);

const has = (rules: Rules, key: string) => rules.number(key) > 0;

function Turn({ rules }: Props) {
  const byRating = rules.get("chits.rating").split(",").map(Number);
  return (
    <Part title="The turn">
      <ol>
        <li>
          Reinforcements that are due enter. Saved points lapse
          {has(rules, "chits.carry") && `, but for ${rules.get("chits.carry")} each`}.
        </li>
        <li>
          Fill the bag: <b>{counted(rules.number("chits.commander"), "chit")}</b> for each
          commander-in-chief, and <b>{rules.get("chits.general")}</b> for each general who holds an
          objective.
          {byRating.some(Boolean) &&
            ` For ratings 1 to 5 add ${byRating.map(signed).join(", ")}, but give at least 1.`}
          {has(rules, "chits.end") &&
            ` Add ${counted(rules.number("chits.end"), "end chit")}: the last drawn ends the turn.`}
        </li>
        <li>The ADCs ride.</li>
        {has(rules, "chits.rolloff") && (
          <li>{rolloff} The winner says which side takes the first chit.</li>
        )}
        <li>
          Draw chit by chit. Each is a point for a general of that side, who does one thing. He
          takes no more chits than he put in. If nobody can take it, discard it.
        </li>
      </ol>
    </Part>
  );
}

function Points({ rules }: Props) {
  const divisions = rules.words("division.orders");
  return (
    <Part title="Points">
      <Grid
        heads={["A general may", "Cost"]}
        rows={[
          ["Save the point", "–"],
          ["Move", 1],
          ["Send an ADC", rules.get("adc.cost")],
          ["Order a brigade", rules.get("order.cost")],
          ...(divisions.length ? [["Order his division", rules.get("division.cost")]] : []),
        ]}
      />
      <p>
        He orders only his own brigades that hold an objective, each once a turn.
        {divisions.length > 0 &&
          ` A division order is one roll for all those left, each with its own target and distance.
          He names the one thing that they may do: ${divisions.join(", ")}.`}
      </p>
    </Part>
  );
}

function Objectives({ rules }: Props) {
  return (
    <Part title="Objectives">
      <p>
        An ADC brings one, chosen when he arrives: any of the {rules.get("objectives.count")} from a
        commander-in-chief, or else one that the sender holds. A piece holds at most{" "}
        {rules.get("objectives.max")}.{" "}
        {has(rules, "adc.units")
          ? "Each brigade needs an ADC of its own."
          : "Brigades share their general's, but a commander-in-chief's own need an ADC."}
      </p>
      <ObjectiveLegend />
    </Part>
  );
}

function Targets({ rules }: Props) {
  const chance = chanceOfMaking(rules);
  const target = (general: number, brigade: number) => (
    <>
      <b>{orderTarget(rules, general, brigade)}</b>{" "}
      <small>{percent(chance(general, brigade))}</small>
    </>
  );
  return (
    <Part title={`The order roll: ${rules.get("order.dice")}`}>
      <Grid
        caption="The target by rating, and the chance of making it with no modifier"
        heads={["Brigade", ...ratings]}
        rows={ratings.map((general) => [
          `General ${general}`,
          ...ratings.map((each) => target(general, each)),
        ])}
      />
    </Part>
  );
}

function Distance({ rules }: Props) {
  const length = (key: string) => settingLength(rules, rules.number(key));
  const { bands, goesOn } = distanceBands(rules);
  const rows = bands.map(([reach, modifier]) => [reach, signed(modifier)]);
  if (goesOn) rows.push([`Each further ${length("order.step")}, or part`, "−1 more"]);
  if (has(rules, "order.range")) rows.push([`Over ${length("order.range")}`, "always 0 actions"]);
  if (has(rules, "order.attached")) {
    rows.push([`Within ${length("order.touch")}`, `+${rules.get("order.attached")} as well`]);
  }
  return (
    <Part title="Distance">
      <Grid heads={["General to brigade", "On the roll"]} rows={rows} />
    </Part>
  );
}

const span = (from: number, to: number | null) =>
  to === null ? `${from} or more` : to === from ? `${from}` : `${from} to ${to}`;

function marginRow(verb: "Made" | "Missed", band: MarginBand, isOnly: boolean) {
  const heading = isOnly ? verb : `${verb} by ${span(band.from, band.to)}`;
  return [heading, `${band.actions}${band.stops ? ", stop" : ""}`];
}

function Actions({ rules }: Props) {
  const { blunders, perfect } = naturalRolls(rules);
  const { made, missed } = marginBands(rules);
  const natural = (rolls: typeof perfect, result: string) =>
    rolls[0]
      ? [[`Natural ${span(rolls[0].total, rolls[0].total + rolls.length - 1)}`, result]]
      : [];
  const rows = [
    ...natural(perfect, `${perfect[0]?.result.outcome}`),
    ...made.map((band) => marginRow("Made", band, made.length === 1)).reverse(),
    ...(missed?.map((band) => marginRow("Missed", band, missed.length === 1)) ?? [
      ["Missed", `${rules.get("order.actions")}, less ${rules.get("order.loss")} a point`],
    ]),
    ...natural(blunders, "0, blunder"),
  ];
  const endings = [
    ...(blunders.length ? ["a blunder"] : []),
    ...([...made, ...(missed ?? [])].some(({ stops }) => stops) ? ["a stop"] : []),
  ];
  return (
    <Part title="Actions">
      <Grid heads={["The roll against the target", "Actions"]} rows={rows} />
      <p>
        {perfect.length + blunders.length > 0 &&
          "A natural roll is the dice alone, and comes first. "}
        {endings.length > 0 &&
          `After ${endings.join(" or ")}, the general is done for the turn and loses his saved points.`}
      </p>
    </Part>
  );
}

export function Clausewitz({ rules }: Props) {
  return (
    <>
      <Turn rules={rules} />
      <Points rules={rules} />
      <Riders rules={rules}>
        He sets off at once, for a piece directly under the sender
        {has(rules, "adc.direct") && ", or for any officer of a commander-in-chief"}.
      </Riders>
      <Objectives rules={rules} />
      {has(rules, "adc.inertia") && (
        <Inertia rules={rules}>
          He must pass to take an objective. If he fails, the ADC waits, and he rolls again next
          turn when the ADCs ride.
        </Inertia>
      )}
      <Targets rules={rules} />
      <Distance rules={rules} />
      <Actions rules={rules} />
      {has(rules, "order.rerolls") && (
        <Part title="Re-rolls">
          <Rerolls rules={rules} />
          <p>A general may throw away any order roll but a blunder, and roll again.</p>
        </Part>
      )}
    </>
  );
}

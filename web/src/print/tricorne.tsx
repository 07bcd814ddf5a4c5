/** The quick reference of Tricorne Wars. */
import { Personality, PipsRoll } from "galloper";
import { capital, range } from "../words";
import { byTotal, chartRow, holdOf } from "./figures";
import { Grid } from "./grid";
import { Inertia, Part, type Props, Rerolls, Riders, rolloff } from "./parts";

function Turn({ rules }: Props) {
  return (
    <Part title="The turn">
      <p>
        Reinforcements that are due enter. {rolloff} The winner goes first or second. Then, for each
        side:
      </p>
      <ol>
        <li>Its ADCs ride.</li>
        <li>
          The commander-in-chief sends new orders by ADC, to any of his officers or his own units.
        </li>
        <li>
          Each other officer acts, from the top down. With an order pending, he rolls against
          inertia. Then he rolls for pips, and spends them.
        </li>
      </ol>
      {rules.number("inertia.opening") > 0 && (
        <p>
          All but the commander-in-chief and his own units start on {holdOf(rules)}, and the
          officers' first orders are pending.
        </p>
      )}
    </Part>
  );
}

function Interpretation({ rules }: Props) {
  const rows = Object.values(Personality).map((each) => [capital(each), ...chartRow(rules, each)]);
  const hasStars = rows.flat().some((cell) => cell.endsWith("*"));
  return (
    <Part title="Interpretation">
      <Grid heads={["d6", ...range(1, 6)]} rows={rows} />
      <p>
        Shift the order along the ladder, as far as its end: + is up, and bolder.{" "}
        {hasStars && `* is ${holdOf(rules)} if the sender is Political. `}
        He reads his written order afresh when he meets the enemy or reaches his destination.
      </p>
      <ol class="ladder" aria-label="The ladder of orders, boldest first">
        {rules.words("ladder").map((order) => (
          <li>{capital(order)}</li>
        ))}
      </ol>
    </Part>
  );
}

function Pips({ rules }: Props) {
  const pips = byTotal(new PipsRoll({ rules, initiative: 1 })).map(({ result }) => result.outcome);
  return (
    <Part title="Pips">
      <Grid heads={["d6", ...range(1, 6)]} rows={[["Pips", ...pips.map((n) => <b>{n}</b>)]]} />
      <Rerolls rules={rules} />
      <p>
        A re-roll throws the earlier roll away. Each pip passes the order that he is on to one piece
        directly under him: at once within his radius, or else by ADC. A brigadier has his shorter
        radius for foot and guns. Pips cannot be saved.
      </p>
    </Part>
  );
}

export function Tricorne({ rules }: Props) {
  return (
    <>
      <Turn rules={rules} />
      <Riders rules={rules}>
        The commander-in-chief's ADC sets off at once, and any other in the next turn. Only one a
        turn may be sent to a piece. A unit obeys any order as it arrives. An officer has it
        pending, in place of any other.
      </Riders>
      <Inertia rules={rules}>
        He then rolls to interpret the order. If he fails, it stays pending until his next turn.
      </Inertia>
      <Interpretation rules={rules} />
      <Pips rules={rules} />
    </>
  );
}

import { useScene } from "./scene";

/** The objectives that have names, by their numbers. */
export function ObjectiveLegend() {
  const named = useScene().reply.table.objectives.filter(({ name }) => name);
  if (!named.length) return null;
  return (
    <p class="legend">
      {named.map(({ number, name }) => (
        <span>
          <span class="badge">{number}</span> {name}
        </span>
      ))}
    </p>
  );
}

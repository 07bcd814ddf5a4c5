/** What lies under the pieces: a grid with its scale, and the table's edge if it has one. */
import { lengthText, unitLength } from "../words";
import { type Bounds, cornersOf, type Size, toScreen, type Viewport } from "./viewport";

interface Props {
  viewport: Viewport;
  size: Size;
  unit: string;
  table: Bounds | undefined;
}

function Edge({ viewport, size, table }: Props & { table: Bounds }) {
  const [first, last] = cornersOf(table);
  const [from, to] = [toScreen(viewport, size, first), toScreen(viewport, size, last)];
  const outline = `M${from.x} ${from.y}H${to.x}V${to.y}H${from.x}z`;
  return (
    <>
      <path class="floor" d={`M0 0H${size.width}V${size.height}H0z${outline}`} />
      <path class="edge" d={outline} />
    </>
  );
}

export function Ground(props: Props) {
  const { viewport, size, unit, table } = props;
  let side = unitLength(unit === "in" ? "in" : "cm").micrometres * (unit === "in" ? 3 : 5);
  while (side * viewport.scale < 36) side *= 2;
  const pixels = side * viewport.scale;
  const origin = toScreen(viewport, size, { x: 0, y: 0 });
  return (
    <g aria-hidden="true">
      <pattern id="grid" {...origin} width={pixels} height={pixels} patternUnits="userSpaceOnUse">
        <path class="grid" d={`M0 ${pixels}V0H${pixels}`} />
      </pattern>
      <rect {...size} fill="url(#grid)" />
      {table && <Edge {...props} table={table} />}
      <path class="scale" d={`M8 6v5h${pixels}v-5`} />
      <text x={8 + pixels / 2} y="23">
        {lengthText(side, unit)}
      </text>
    </g>
  );
}

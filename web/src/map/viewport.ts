/** From the table, in micrometres with y upward, to the screen, in pixels with y downward. */

export interface Spot {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The edges of a table. */
export interface Bounds {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** The place at the middle of the screen, and the pixels to a micrometre. */
export interface Viewport extends Spot {
  scale: number;
}

const margin = 26;
const smallestTable = 300_000;
const [leastScale, mostScale] = [1e-6, 1e-2];

/**
 * The viewport that shows all the spots. A screen too low for that to be legible shows the part of the
 * table that is nearest to the focus.
 */
export function fitting(
  spots: readonly Spot[],
  { width, height }: Size,
  focus: readonly Spot[],
): Viewport {
  const legible = Math.max(height, Math.min(0.7 * width, 250));
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [bottom, top] = [Math.min(...ys), Math.max(...ys)];
  const fit = Math.min(
    (width - 2 * margin) / Math.max(right - left, smallestTable),
    (legible - 2 * margin) / Math.max(top - bottom, smallestTable),
  );
  const scale = Math.max(fit, leastScale);
  const middle = (bottom + top) / 2;
  const leeway = Math.max((top - bottom) / 2 - (height / 2 - margin) / scale, 0);
  const pull = focus.reduce((sum, { y }) => sum + (y - middle) / focus.length, 0);
  return { x: (left + right) / 2, y: middle + Math.min(Math.max(pull, -leeway), leeway), scale };
}

export const toScreen = (viewport: Viewport, size: Size, { x, y }: Spot): Spot => ({
  x: size.width / 2 + (x - viewport.x) * viewport.scale,
  y: size.height / 2 - (y - viewport.y) * viewport.scale,
});

export const toTable = (viewport: Viewport, size: Size, { x, y }: Spot): Spot => ({
  x: viewport.x + (x - size.width / 2) / viewport.scale,
  y: viewport.y - (y - size.height / 2) / viewport.scale,
});

/** The viewport that shows at `to` what was at `from`, magnified by a factor. */
export function shifted(
  viewport: Viewport,
  size: Size,
  from: Spot,
  to: Spot,
  factor = 1,
): Viewport {
  const scale = Math.min(Math.max(viewport.scale * factor, leastScale), mostScale);
  const held = toTable(viewport, size, from);
  const under = toTable({ x: 0, y: 0, scale }, size, to);
  return { x: held.x - under.x, y: held.y - under.y, scale };
}

/** The nearest spot that is on the table. */
export const keptOn = ({ left, right, bottom, top }: Bounds, { x, y }: Spot): Spot => ({
  x: Math.min(Math.max(x, left), right),
  y: Math.min(Math.max(y, bottom), top),
});

export const cornersOf = ({ left, right, bottom, top }: Bounds): [Spot, Spot] => [
  { x: left, y: top },
  { x: right, y: bottom },
];

export const isInSight = ({ x, y }: Spot, { width, height }: Size) =>
  x >= 0 && x <= width && y >= 0 && y <= height;

export const apart = (one: Spot, other: Spot) => Math.hypot(one.x - other.x, one.y - other.y);

export const between = (one: Spot, other: Spot): Spot => ({
  x: (one.x + other.x) / 2,
  y: (one.y + other.y) / 2,
});

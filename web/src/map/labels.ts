import { apart, isInSight, type Size, type Spot } from "./viewport";

interface Box extends Spot, Size {}

export interface Label extends Spot {
  text: string;
  /** In a crowd, it goes unnamed rather than seem to name a neighbour. */
  isMinor?: boolean;
}

const letterWidth = 5.9;
const lineHeight = 12;
const crowdedWithin = 20;
const longestName = 24;
const sign = { width: 16, height: 10 };

const overlap = (one: Box, other: Box) =>
  2 * Math.abs(one.x - other.x) < one.width + other.width &&
  2 * Math.abs(one.y - other.y) < one.height + other.height;

/** Finds room for each name beside its sign, in the order given. Those with none are left out. */
export function placeLabels(
  wanted: readonly Label[],
  screen: Size,
  covered: readonly Box[],
): Label[] {
  const inSight = wanted.filter((label) => isInSight(label, screen));
  const taken = [...covered, ...inSight.map(({ x, y }) => ({ x, y, ...sign }))];
  return inSight.flatMap(({ x, y, text: name, isMinor }) => {
    const isCrowded = inSight.filter((other) => apart(other, { x, y }) < crowdedWithin).length > 1;
    if (!name || (isMinor && isCrowded)) return [];
    const text = name.length > longestName ? `${name.slice(0, longestName - 1)}…` : name;
    const size = { width: text.length * letterWidth, height: lineHeight };
    const aside = (size.width + sign.width) / 2 + 4;
    const box = [
      { x, y: y + 15, ...size },
      { x, y: y - 16, ...size },
      { x: x + aside, y, ...size },
      { x: x - aside, y, ...size },
    ].find(
      (each) =>
        Math.abs(2 * each.x - screen.width) + each.width < screen.width &&
        Math.abs(2 * each.y - screen.height) + each.height < screen.height &&
        !taken.some((other) => overlap(each, other)),
    );
    if (!box) return [];
    taken.push(box);
    return [{ x: box.x, y: box.y, text }];
  });
}

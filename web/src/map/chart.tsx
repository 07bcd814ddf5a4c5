/** A battle plan on which things can be moved by finger, mouse or arrow keys. */
import type { Kind } from "galloper";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon, isOfficer, rider, Sign } from "../parts/icons";
import { lengthText, type Tint, unitLength } from "../words";
import { useFullScreen } from "./full";
import { useGestures } from "./gestures";
import { placeLabels } from "./labels";
import { apart, cornersOf, fitting, isInSight, keptOn, shifted } from "./viewport";
import { type Bounds, type Size, type Spot, toScreen, toTable, type Viewport } from "./viewport";
import { Ground } from "./ground";

export interface Marker extends Spot {
  id: string;
  name: string;
  /** A kind of piece, or the number of an objective. */
  sign: Kind | number;
  tint: Tint;
  isFixed?: boolean;
  isIdle?: boolean;
  isDone?: boolean;
  /** The question is about it. */
  isAsked?: boolean;
  radii?: readonly number[];
  commander?: string | null;
}

export interface Rider extends Spot {
  name: string;
  tint: Tint;
  to: string | null;
}

interface Props {
  markers: readonly Marker[];
  riders?: readonly Rider[];
  /** Nothing can be moved off it. */
  table?: Bounds;
  /** The side to keep in sight. */
  acting?: Tint;
  unit: string;
  chosen: string | null;
  /** The chosen piece goes wherever the ground is tapped. */
  isAiming?: boolean;
  onChoose: (id: string | null) => void;
  onOpen?: (id: string) => void;
  onMove: (id: string, x: string, y: string) => void;
  children?: ComponentChildren;
}

const reach = 22;
/** Pieces this many pixels apart hide one another. */
const stacked = 4;
const arrows: Partial<Record<string, Spot>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

const at = ({ x, y }: Spot) => `translate(${x} ${y})`;
const path = (from: Spot, to: Spot) => `M${from.x} ${from.y}L${to.x} ${to.y}`;

function useSize() {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [frame, size] as const;
}

function Counter({ marker }: { marker: Marker }) {
  return (
    <>
      <circle class="halo" r="15" />
      {typeof marker.sign === "number" ? (
        <g class="objective">
          <circle r="9" />
          <text y="4.5">{marker.sign}</text>
        </g>
      ) : (
        <Sign kind={marker.sign} />
      )}
      {marker.isDone && <path class="done" d="M6-10l3 3 6-7" />}
    </>
  );
}

export function Chart(props: Props) {
  const { riders = [], table, unit, chosen, isAiming, onChoose } = props;
  const [frame, size] = useSize();
  const [isFull, setFull] = useFullScreen();
  // The ground stays still while pieces move on it, and is framed afresh when they come or go.
  const [framings, setFramings] = useState(0);
  const extent = useMemo(() => props.markers, [props.markers.length, framings]);
  const [ownViewport, setViewport] = useState<Viewport | null>(null);
  const [lifted, setLifted] = useState<(Spot & { id: string }) | null>(null);
  const viewport =
    ownViewport ??
    fitting(
      table ? cornersOf(table) : extent,
      size,
      props.markers.filter(({ tint }) => tint === props.acting),
    );
  const onScreen = (spot: Spot) => toScreen(viewport, size, spot);

  const markers = props.markers.map((each) =>
    each.id === lifted?.id ? { ...each, ...lifted } : each,
  );
  const byId = new Map(markers.map((marker) => [marker.id, marker]));
  const home = (id: string) => props.markers.find((marker) => marker.id === id);
  const isLit = (marker: Marker) => marker.id === chosen || marker.isAsked === true;

  const reframe = () => {
    setFramings(framings + 1);
    setViewport(null);
  };
  const allowed = (spot: Spot) => (table ? keptOn(table, spot) : spot);
  const lift = (id: string, spot: Spot) => setLifted({ id, ...allowed(spot) });
  const move = (id: string, spot: Spot) => {
    const { x, y } = allowed(spot);
    setLifted(null);
    // The game has gone on, and its next question is not on the map.
    if (isAiming) setFull(false);
    props.onMove(id, lengthText(x, unit), lengthText(y, unit));
  };
  const carried = (id: string, from: Spot, to: Spot) => {
    const { x, y } = home(id) ?? viewport;
    return { x: x + (to.x - from.x) / viewport.scale, y: y - (to.y - from.y) / viewport.scale };
  };
  const shift = (from: Spot, to: Spot, factor: number) =>
    setViewport((latest) => shifted(latest ?? viewport, size, from, to, factor));
  const middle = { x: size.width / 2, y: size.height / 2 };

  /** Tapping a stack again and again goes through it. */
  const beneath = (id: string) => {
    const top = onScreen(byId.get(id) ?? viewport);
    const stack = markers.filter((each) => !each.isFixed && apart(onScreen(each), top) < stacked);
    return stack[(stack.findIndex((each) => each.id === id) + 1) % stack.length]?.id ?? id;
  };

  const gestures = useGestures({
    grab(spot) {
      const near = markers
        .filter(({ id, isFixed }) => (isAiming ? id === chosen : !isFixed))
        .map((marker) => ({
          id: marker.id,
          gap: apart(onScreen(marker), spot) - (marker.id === chosen ? stacked : 0),
        }))
        .filter(({ gap }) => gap < reach);
      return near.sort((one, other) => one.gap - other.gap)[0]?.id ?? null;
    },
    tap(id, spot) {
      if (isAiming && chosen) move(chosen, toTable(viewport, size, spot));
      else onChoose(id !== null && id === chosen ? beneath(id) : id);
    },
    drag(id, from, to) {
      if (id !== chosen) onChoose(id);
      if (isInSight(to, size)) lift(id, carried(id, from, to));
      else setLifted(null);
    },
    // A piece that is let go beyond the map, as over the dock, stays where it was.
    drop: (id, from, to) =>
      isInSight(to, size) ? move(id, carried(id, from, to)) : setLifted(null),
    cancel: () => setLifted(null),
    shift,
  });

  const onKey = (marker: Marker, event: KeyboardEvent) => {
    const arrow = arrows[event.key];
    const stride = unitLength(unit === "in" ? "in" : "cm").micrometres * (event.shiftKey ? 5 : 1);
    const { id, x, y } = marker;
    if (arrow) lift(id, { x: x + arrow.x * stride, y: y + arrow.y * stride });
    else if (event.key === "Escape" && lifted) setLifted(null);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (lifted) move(id, lifted);
    else props.onOpen?.(id);
    event.preventDefault();
  };

  const rank = (marker: Marker) =>
    isLit(marker) ? 0 : typeof marker.sign === "number" ? 2 : isOfficer(marker.sign) ? 1 : 3;
  const covered = [
    { x: size.width - 20, y: 55, width: 40, height: 110 }, // the buttons
    { x: size.width - 56, y: 20, width: 40, height: 40 },
    { x: 36, y: 14, width: 64, height: 28 }, // the scale
    ...riders.map((each) => ({ ...onScreen(each), width: 18, height: 18 })),
  ];
  const labels = placeLabels(
    markers
      .toSorted((one, other) => rank(one) - rank(other))
      .map((marker) => ({ ...onScreen(marker), text: marker.name, isMinor: rank(marker) === 3 })),
    size,
    covered,
  );
  const signSize = Math.min(Math.max(viewport.scale * 40_000, 0.8), 1.25);
  const origin = lifted && home(lifted.id);

  return (
    <div class={isFull ? "chart full" : "chart"}>
      <div class="ground" ref={frame}>
        <svg {...size} {...gestures} role="group" aria-label="Map">
          <Ground {...{ viewport, size, unit, table }} />
          {markers.map((marker) => {
            const spot = onScreen(marker);
            const commander = byId.get(marker.commander ?? "");
            return (
              <g class={`${marker.tint} ${isLit(marker) ? "lit" : ""}`}>
                {marker.radii?.map((radius) => (
                  <circle class="radius" cx={spot.x} cy={spot.y} r={radius * viewport.scale} />
                ))}
                {commander && (isLit(commander) || isLit(marker)) && (
                  <path class="chain" d={path(onScreen(commander), spot)} />
                )}
              </g>
            );
          })}
          {markers.map((marker) => (
            <g
              key={marker.id}
              class={`marker ${marker.tint} ${marker.isIdle ? "idle" : ""} ${isLit(marker) ? "lit" : ""}`}
              transform={`${at(onScreen(marker))} scale(${signSize})`}
              role={marker.isFixed ? "img" : "button"}
              tabindex={marker.isFixed ? undefined : 0}
              aria-label={`${typeof marker.sign === "number" ? `Objective ${marker.sign} ` : ""}${marker.name}, at ${lengthText(marker.x, unit)} ${lengthText(marker.y, unit)}`}
              aria-description={marker.isFixed ? undefined : "Arrow keys and Enter move it."}
              onFocus={({ currentTarget }) => {
                if (currentTarget.matches(":focus-visible") && !isAiming) onChoose(marker.id);
              }}
              onBlur={() => setLifted(null)}
              onKeyDown={(event) => onKey(marker, event)}
            >
              <Counter marker={marker} />
            </g>
          ))}
          {riders.map((each) => {
            const target = byId.get(each.to ?? "");
            return (
              <g class={`rider ${each.tint}`} role="img" aria-label={each.name}>
                {target && <path class="road" d={path(onScreen(each), onScreen(target))} />}
                <path transform={`${at(onScreen(each))} scale(.9) translate(-12 -14)`} d={rider} />
              </g>
            );
          })}
          <g aria-hidden="true">
            {labels.map(({ x, y, text }) => (
              <text x={x} y={y + 4}>
                {text}
              </text>
            ))}
          </g>
          {origin && (
            <g class="march">
              <path d={path(onScreen(origin), onScreen(lifted))} />
              <text transform={at(onScreen(lifted))} y="-34">
                {lengthText(apart(origin, lifted), unit)}
              </text>
            </g>
          )}
        </svg>
      </div>
      <div class="zoom">
        <button aria-label="Zoom in" onClick={() => shift(middle, middle, 1.5)}>
          <Icon name="plus" />
        </button>
        <button aria-label="Zoom out" onClick={() => shift(middle, middle, 1 / 1.5)}>
          <Icon name="minus" />
        </button>
        <button aria-label="Reset the view" onClick={reframe}>
          <Icon name="fit" />
        </button>
        <button
          class="fill"
          aria-label={isFull ? "Leave the full screen" : "Fill the screen"}
          onClick={() => {
            setFull(!isFull);
            reframe();
          }}
        >
          <Icon name={isFull ? "shrink" : "grow"} />
        </button>
      </div>
      {props.children}
    </div>
  );
}

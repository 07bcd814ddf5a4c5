import type { Kind } from "galloper";

export const rider = "M6 21h14c0-8 0-15-8-16l-1-3-2 3c-2 2-3 5-6 8l2 3 3-2 4-2c0 4-6 5-6 9z";

const strokes = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  fix: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  tick: "M5 13l5 5L20 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M12 6a6 6 0 100 12 6 6 0 000-12M12 2v4M12 18v4M2 12h4M18 12h4",
  grow: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  shrink: "M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
};

export function Icon({ name }: { name: keyof typeof strokes | "rider" }) {
  return (
    <svg class={name === "rider" ? "icon solid" : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={name === "rider" ? rider : strokes[name]} />
    </svg>
  );
}

const block = "M-10-5h20v10h-20z";

/** The signs of an old battle plan, about the origin: an outline, and what is filled in. */
const signs: Record<Kind, readonly [outline: string, filled: string]> = {
  general: ["M-6 9V-9H9v10H-6", "M-6-9H9v10H-6z"],
  brigadier: ["M-6 9V-9L9-4-6 1", "M-6-9L9-4-6 1z"],
  foot: [block, block],
  horse: [block, "M-10 5L10-5V5z"],
  guns: ["M-7-4v9M7-4v9M-7 1H7", "M-2-8h4V7h-4z"],
};

export function Sign({ kind }: { kind: Kind }) {
  const [outline, filled] = signs[kind];
  return (
    <g class="sign">
      <path class="outline" d={outline} />
      <path d={filled} />
    </g>
  );
}

export function KindIcon({ kind }: { kind: Kind }) {
  return (
    <svg class="kind" viewBox="-12 -12 24 24" role="img" aria-label={kind}>
      <Sign kind={kind} />
    </svg>
  );
}

export const isOfficer = (kind: Kind) => kind === "general" || kind === "brigadier";

/** By face, the places on a grid of three by three that have a spot. */
const spots = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** With no face, it is a die yet to fall. */
export function Die({ face, numbered }: { face: number | undefined; numbered?: boolean }) {
  const places = numbered ? undefined : spots[face ?? 0];
  return (
    <svg class={face ? "die" : "die blank"} viewBox="0 0 40 40" aria-hidden="true">
      <rect x="1" y="1" width="38" height="38" rx="7" />
      {places?.map((place) => (
        <circle cx={10.5 + (place % 3) * 9.5} cy={10.5 + Math.floor(place / 3) * 9.5} r="3.7" />
      )) ?? (
        <text x="20" y="28">
          {face}
        </text>
      )}
    </svg>
  );
}

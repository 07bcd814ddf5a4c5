/**
 * A button often gives way to another, which then lies under the finger. So the second half of a
 * double tap counts only on the same row of keys, and only if the first took no step.
 */

/** In milliseconds, the usual limit of a double click. */
const soon = 500;
/** In pixels. */
const near = 48;

let lastTap: { x: number; y: number; time: number; row: Element | null } | null = null;
let isSlip = false;

const buttonOf = ({ target }: Event) =>
  target instanceof Element ? target.closest("button, a") : null;

const isNear = ({ clientX, clientY }: MouseEvent) =>
  lastTap !== null && Math.hypot(clientX - lastTap.x, clientY - lastTap.y) < near;

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Call it as a step is shown, which on a slow phone is well after its tap. */
export function noteStep(): void {
  if (lastTap) lastTap = { ...lastTap, time: performance.now(), row: null };
}

export function guardAgainstSlips(): void {
  const first = { capture: true };
  const onPress = (event: PointerEvent) => {
    const isSameRow = buttonOf(event)?.parentElement === lastTap?.row;
    isSlip = isNear(event) && event.timeStamp - (lastTap?.time ?? 0) < soon && !isSameRow;
    if (isSlip) drop(event);
    else lastTap = null;
  };
  const onClick = (event: MouseEvent) => {
    // The keyboard's clicks have no count.
    if (!event.detail) return;
    const row = buttonOf(event)?.parentElement;
    if (isSlip) drop(event);
    else if (row) lastTap = { x: event.clientX, y: event.clientY, time: event.timeStamp, row };
  };
  addEventListener("pointerdown", onPress, first);
  addEventListener("mousedown", (event) => isSlip && drop(event), first);
  addEventListener("click", onClick, first);
  // A mouse that has left and come back is aimed afresh.
  addEventListener("pointermove", (event) => isNear(event) || (lastTap = null), first);
  // The focus goes from each answer to the next, so a key held down would give them all.
  const onKey = (event: KeyboardEvent) => {
    const isAnswer = event.key === "Enter" || /^\d$/.test(event.key);
    if (event.repeat && isAnswer && !(event.target instanceof HTMLTextAreaElement)) drop(event);
  };
  addEventListener("keydown", onKey, first);
}

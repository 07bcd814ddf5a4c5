/**
 * Whether the map fills the screen. An iPhone has no full screen for a page to ask for. A full map
 * has an entry of its own in the browser's history, so that Back closes it.
 */
import { useLayoutEffect, useState } from "preact/hooks";

const entry = "the full map";

export function useFullScreen() {
  const [isFull, show] = useState(history.state === entry);
  const setFull = (wanted: boolean) => {
    if (wanted === isFull) return;
    if (wanted) history.pushState(entry, "");
    else history.back();
    show(wanted);
  };
  useLayoutEffect(() => {
    const follow = () => show(history.state === entry);
    const leave = ({ key, defaultPrevented }: KeyboardEvent) => {
      if (key === "Escape" && !defaultPrevented && !document.querySelector("dialog"))
        setFull(false);
    };
    addEventListener("popstate", follow);
    addEventListener("keydown", leave);
    return () => {
      removeEventListener("popstate", follow);
      removeEventListener("keydown", leave);
    };
  }, [isFull]);
  return [isFull, setFull] as const;
}

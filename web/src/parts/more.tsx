import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** For a box that scrolls, a mark to put after it. A phone shows no scroll bar. */
export function useMoreBelow() {
  const box = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const look = () =>
      setHasMore(element.scrollHeight - element.scrollTop - element.clientHeight > 8);
    const observer = new ResizeObserver(look);
    observer.observe(element);
    element.onscroll = look;
    return () => observer.disconnect();
  });
  const mark = hasMore && (
    <span class="more" aria-hidden="true">
      more ▾
    </span>
  );
  return [box, mark] as const;
}

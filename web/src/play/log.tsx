/** All that the table has told, and a line on which to type to it. */
import type { Reply, ReplyLine } from "galloper";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Fault } from "../parts/fault";
import { Line } from "../parts/lines";
import { TextLine } from "./pads";
import { useSay, useScene } from "./scene";

const pageOfLog = 1000;

/** Where the log begins to tell what the last line brought. */
function startOfNews(log: ReplyLine[], { story, events }: Reply): number {
  let left = events.length ? story.filter(({ event }) => event).length : 0;
  let start = log.length;
  while (left > 0 && start > 0) if (log[--start]?.event) left--;
  return start;
}

export function Log() {
  const { host, reply } = useScene();
  const [say, fault] = useSay();
  const scroll = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = scroll.current;
    if (!element) return;
    // The dock takes more or less room with each question.
    const observer = new ResizeObserver(() => element.scrollTo(0, element.scrollHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, [reply]);
  const { log } = host;
  const [shown, setShown] = useState(pageOfLog);
  const first = Math.max(log.length - shown, 0);
  const firstFresh = Math.max(startOfNews(log, reply), first);
  // A line that changes nothing, such as a call for help, has an answer that is in no log.
  const fresh = [...log.slice(firstFresh), ...(reply.events.length ? [] : reply.story)];
  return (
    <div class="log" ref={scroll} role="region" aria-label="Log" tabindex={0}>
      {first > 0 && <button onClick={() => setShown(shown + pageOfLog)}>Show earlier lines</button>}
      {log.slice(first, firstFresh).map((line) => (
        <Line line={line} />
      ))}
      <div class="fresh">
        {fresh.map((line) => (
          <Line line={line} />
        ))}
      </div>
      <Fault text={fault} />
      <TextLine
        label="Type to the table"
        placeholder="Or type: hint, help…"
        action="Say"
        onGive={say}
      />
    </div>
  );
}

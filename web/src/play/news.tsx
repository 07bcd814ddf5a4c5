/** All that the last answer brought, with the dice that fell. */
import type { Look, Reply } from "galloper";
import { Die } from "../parts/icons";
import { Sentence } from "../parts/lines";
import { useMoreBelow } from "../parts/more";
import { useScene } from "./scene";

/** These are left to the log. */
const layouts: readonly Look[] = ["title", "list", "header", "row"];

function Faces({ text, events }: { text: string; events: Reply["events"] }) {
  const faces = events.find((event) => event.text === text)?.result?.faces ?? [];
  const numbered = faces.some((face) => face > 6);
  return faces.map((face) => <Die face={face} numbered={numbered} />);
}

export function News() {
  const { story, result, events } = useScene().reply;
  const [box, more] = useMoreBelow();
  const lines = story.filter(({ look }) => !layouts.includes(look));
  // The latest roll stays until there is another.
  const isResultOld = result !== null && !lines.some(({ text }) => text === result);
  if (!lines.length && !isResultOld) return null;
  return (
    <>
      <div class="news" ref={box} key={story} role="group" aria-label="News" tabindex={0}>
        {isResultOld && <p class="result">{result}</p>}
        {lines.map((line) => (
          <p
            class={line.event === "roll" ? "result" : line.event || !events.length ? "logged" : ""}
          >
            {line.event === "roll" && <Faces text={line.text} events={events} />}
            <span>
              <Sentence {...line} />
            </span>
          </p>
        ))}
      </div>
      {more}
    </>
  );
}

/** What stands on the screen while it changes hands: a question, and nothing of the game. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Fault } from "../parts/fault";
import { Icon } from "../parts/icons";
import { capital } from "../words";
import { useSay, useScene } from "./scene";

export function Handover({ trouble }: { trouble: ComponentChildren }) {
  const { reply, host, sideName, tint } = useScene();
  const [say, fault] = useSay();
  const side = reply.ask.to;
  const screen = useRef<HTMLElement>(null);
  // The button does not take the focus, or a key held down would show the secrets.
  useLayoutEffect(() => screen.current?.focus(), []);
  return (
    <main class={`handover ${tint(side)}`} ref={screen} tabindex={-1}>
      {trouble}
      <div class="title-box">
        <Icon name="rider" />
        <h1>{side ? `For ${sideName(side)} alone` : host.title}</h1>
        <p>
          {side ? "Pass the screen on. Open the dispatches when only you can see." : reply.ask.text}
        </p>
        <Fault text={fault} />
        <div class="stack">
          {side ? (
            <button class="chief" onClick={() => say("")}>
              Break the seal
            </button>
          ) : (
            reply.choices.map(({ line, label }) => (
              <button onClick={() => say(line)}>{capital(label)}</button>
            ))
          )}
        </div>
      </div>
      <a class="button bare" href="#games">
        Your games
      </a>
    </main>
  );
}

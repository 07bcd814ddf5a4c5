/** One page of the rules in force. The words only introduce the library's figures. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { useScene } from "../play/scene";
import { nearestPreset } from "../presets";
import { counted, rulesTitle } from "../words";
import { Clausewitz } from "./clausewitz";
import { Tricorne } from "./tricorne";

/** Finds the largest type in which the sheet fits one page, of A4 or of US Letter. */
function useOnePage() {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = sheet.current;
    if (!element) return;
    element.classList.add("on-trial");
    for (let points = 14; points > 5; points -= 0.5) {
      element.style.setProperty("--type", `${points}pt`);
      if (element.scrollHeight <= element.clientHeight) break;
    }
    element.classList.remove("on-trial");
  }, []);
  return sheet;
}

export function Reference() {
  const sheet = useOnePage();
  const { host, reply } = useScene();
  const { rules } = host.game;
  const { preset, changed } = nearestPreset(rules);
  const System = reply.table.system === "tricorne" ? Tricorne : Clausewitz;
  return (
    <article class="reference" ref={sheet}>
      <h2 class="ruled">{rulesTitle(preset)}</h2>
      <p class="aside">
        {host.title}
        {reply.table.turns > 0 && `, in ${counted(reply.table.turns, "turn")}`}
      </p>
      <div>
        <System rules={rules} />
      </div>
      <footer>
        {changed.length > 0 &&
          `House rules: ${changed.map(([key, value]) => `${key} = ${value}`).join("; ")}. `}
        Some of these are Galloper's rulings, not the author's. The settings say which.
      </footer>
    </article>
  );
}

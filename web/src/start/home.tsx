import { notices, version } from "galloper";
import { useEffect } from "preact/hooks";
import { FileButton } from "../parts/controls";
import { Icon } from "../parts/icons";
import { useOpenSave } from "./open";
import { SavedGames } from "./saved";

/** Those of the fonts and the framework, which the build puts in. */
declare const LICENCES: readonly string[];

export function Home() {
  const [open, trouble] = useOpenSave();
  useEffect(() => {
    document.title = "Galloper";
  }, []);
  return (
    <main class="screen home">
      <header class="title-box">
        <Icon name="rider" />
        <h1>Galloper</h1>
        <p>Orders, couriers and the fog of war, for armies of the horse-and-musket age</p>
        <small>For Clausewitz and Tricorne Wars</small>
      </header>
      <div class="row">
        <a class="button chief" href="#new">
          New game
        </a>
        <FileButton label="Open a save" onFiles={open} />
      </div>
      {trouble}
      <div class="row">
        <a class="button" href="#test">
          Test a rule
        </a>
        <a class="button" href="#odds">
          The odds
        </a>
      </div>
      <SavedGames />
      <footer>
        <p>
          You move the troops and fight; Galloper rules on who may act. Nothing is sent anywhere.
        </p>
        <details>
          <summary>Galloper {version()}: credits and licences</summary>
          <p>
            Clausewitz is by Peter Holland (clausewitzs.com), and Tricorne Wars by Jeff
            (saxe-bearstein.blogspot.com). The figures in the scenarios were made up by a language
            model, and are not research.
          </p>
          {[notices, ...LICENCES].map((text) => (
            <pre>{text}</pre>
          ))}
        </details>
      </footer>
    </main>
  );
}

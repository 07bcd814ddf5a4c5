import { Game, notices, version } from "galloper";
import { useEffect, useState } from "preact/hooks";
import { withoutExtension } from "../keep/files";
import { beginGame } from "../keep/games";
import { Dialog, FileButton, type Upload } from "../parts/controls";
import { attempt, Fault } from "../parts/fault";
import { Icon } from "../parts/icons";
import { Players, tableOptions, usualSeating } from "./players";
import { SavedGames } from "./saved";

/** Those of the fonts and the framework, which the build puts in. */
declare const LICENCES: readonly string[];

interface Opened {
  name: string;
  game: Game;
  /** What was wrong, if only a part could be read. */
  damage: string | undefined;
}

/** A save does not say who sat where, so that is asked before anything is shown. */
function Resume({ opened, onClose }: { opened: Opened; onClose: () => void }) {
  const { name, game, damage } = opened;
  const [seating, setSeating] = useState(usualSeating);
  const [fault, setFault] = useState<string>();
  const resume = () => {
    const options = attempt(() => tableOptions(game, seating));
    setFault(options.fault);
    if (options.value) void beginGame(withoutExtension(name), game.toText(), options.value);
  };
  return (
    <Dialog title={name} onClose={onClose}>
      <Fault text={damage} />
      {damage && <p>It is sound as far as turn {game.prompt.turn}, and can go on from there.</p>}
      <Players sides={[...game.scenario.sides.values()]} seating={seating} onChange={setSeating} />
      <Fault text={fault} />
      <button class="chief" onClick={resume}>
        Resume the game
      </button>
    </Dialog>
  );
}

export function Home() {
  const [opened, setOpened] = useState<Opened | null>(null);
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    document.title = "Galloper";
  }, []);
  const open = ([file]: Upload[]) => {
    if (!file) return;
    const { value, fault } = attempt(() => Game.recover(file.bytes));
    setFault(fault && `${file.name}: ${fault}`);
    if (value) setOpened({ name: file.name, game: value.game, damage: value.fault?.message });
  };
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
      <div class="row">
        <a class="button" href="#odds">
          Work out the odds
        </a>
      </div>
      <Fault text={fault} />
      <SavedGames />
      {opened && <Resume opened={opened} onClose={() => setOpened(null)} />}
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

import { useLayoutEffect, useRef } from "preact/hooks";
import { download } from "../keep/files";
import { Icon } from "../parts/icons";
import { useScene } from "../play/scene";
import { Cards } from "./cards";
import { Reference } from "./reference";
import { Story } from "./story";

const sheets = {
  cards: { title: "Roster cards", about: "To print and cut out", Body: Cards },
  reference: { title: "Quick reference", about: "The rules on one page", Body: Reference },
  story: { title: "The story", about: "To copy into a blog", Body: Story },
};

type SheetName = keyof typeof sheets;

export const isSheet = (name: string | undefined): name is SheetName =>
  Object.hasOwn(sheets, name ?? "");

/** A sheet has an address of its own, so that Back returns to the game. */
export function openSheet(game: string, name: SheetName): void {
  location.hash = `game/${game}/${name}`;
  history.replaceState("over the game", "");
}

function closeSheet(game: string): void {
  if (history.state) history.back();
  else location.replace(`#game/${game}`);
}

export function Papers() {
  const { host, reply } = useScene();
  return (
    <div class="papers">
      <button onClick={() => download(host.title, "txt", host.text)}>
        <b>Download the save</b>
        <small>{reply.viewer ? "It holds all secrets" : "To play elsewhere"}</small>
      </button>
      {Object.entries(sheets).map(([name, { title, about }]) => (
        <button onClick={() => openSheet(host.id, name as SheetName)}>
          <b>{title}</b>
          <small>{about}</small>
        </button>
      ))}
    </div>
  );
}

export function Sheet({ name }: { name: SheetName }) {
  const { id } = useScene().host;
  const { title, Body } = sheets[name];
  const back = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => back.current?.focus(), []);
  return (
    <>
      <header class="bar">
        <button
          class="bare"
          aria-label="Back to the game"
          ref={back}
          onClick={() => closeSheet(id)}
        >
          <Icon name="back" />
        </button>
        <h1>{title}</h1>
        <button onClick={() => print()}>Print</button>
      </header>
      <main class="sheet">
        <Body />
      </main>
    </>
  );
}

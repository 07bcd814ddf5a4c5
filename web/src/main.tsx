/** The address says which screen is up, so that a reload and the Back button both work. */
import { render } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { moveEarlierGames } from "./keep/earlier";
import { hasUnstored } from "./keep/games";
import { OddsCalculator } from "./lab/odds";
import { Trial } from "./lab/trial";
import { Fault, messageOf } from "./parts/fault";
import { guardAgainstSlips } from "./parts/slips";
import { Play } from "./play/play";
import { moveEarlierDraft } from "./start/earlier";
import { Home } from "./start/home";
import { Setup } from "./start/setup";

function Page() {
  const [hash, setHash] = useState(location.hash);
  const [error, reset] = useErrorBoundary() as [unknown, () => void];
  useEffect(() => {
    addEventListener("hashchange", () => {
      setHash(location.hash);
      reset();
      scrollTo(0, 0);
    });
  }, []);

  if (error) {
    return (
      <main class="screen">
        <h1>The page has stumbled</h1>
        <Fault text={messageOf(error)} />
        <p>What was stored is safe.</p>
        <a class="button" href="#games" onClick={reset}>
          Your games
        </a>
      </main>
    );
  }
  const [screen, id, sheet] = hash.slice(1).split("/");
  if (screen === "game" && id) return <Play key={id} id={id} sheet={sheet} />;
  if (screen === "odds") return <OddsCalculator />;
  if (screen === "test") return <Trial />;
  return screen === "new" ? <Setup /> : <Home />;
}

addEventListener("beforeunload", (event) => {
  if (hasUnstored()) event.preventDefault();
});
guardAgainstSlips();
void moveEarlierGames()
  .then(moveEarlierDraft)
  .finally(() => {
    render(<Page />, document.body.appendChild(document.createElement("div")));
  });

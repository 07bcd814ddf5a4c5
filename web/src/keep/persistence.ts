/** A browser may clear what a page stores, unless it has agreed not to. Safari does so in a week. */
import { useEffect, useState } from "preact/hooks";

let agreed: Promise<boolean> | undefined;

// A page that came by plain HTTP has no `navigator.storage`.
const ask = async () => navigator.storage.persist();

/** Asks, once for each visit, and tells whether the browser has yet to agree. */
export function useMayBeCleared(): boolean {
  const [mayBeCleared, setMayBeCleared] = useState(false);
  useEffect(() => {
    // Firefox puts the question to the player, who may never answer.
    setMayBeCleared(true);
    agreed ??= ask().catch(() => false);
    void agreed.then((persists) => setMayBeCleared(!persists));
  }, []);
  return mayBeCleared;
}

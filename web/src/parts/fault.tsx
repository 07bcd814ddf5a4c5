import { GalloperError } from "galloper";

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export type Attempt<T> = { value: T; fault?: undefined } | { value?: undefined; fault: string };

const tooLarge = "this is over 16 MiB, which is more than the page can read";

/** Gives what the library makes, or why it will not. */
export function attempt<T>(make: () => T): Attempt<T> {
  try {
    return { value: make() };
  } catch (error) {
    if (!(error instanceof GalloperError)) throw error;
    // The library would have the limit raised, and the page has no way to.
    return { fault: error.remedy === "limit" ? tooLarge : error.message };
  }
}

/** The library's message, to stand beside the thing at fault. */
export function Fault({ text, id }: { text: string | null | undefined; id?: string }) {
  return text ? (
    <p class="fault" role="alert" id={id}>
      {text}
    </p>
  ) : null;
}

/** Unfolds the first fault in a form, and brings it into sight. */
export function showFault(): void {
  const fault = document.querySelector(".remarks .fault, [aria-invalid=true]");
  for (let around = fault?.parentElement; around; around = around.parentElement) {
    if (around instanceof HTMLDetailsElement) around.open = true;
  }
  fault?.scrollIntoView({ block: "center" });
}

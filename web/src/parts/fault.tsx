import { GalloperError } from "galloper";

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export type Attempt<T> = { value: T; fault?: undefined } | { value?: undefined; fault: string };

/** Gives what the library makes, or why it will not. */
export function attempt<T>(make: () => T): Attempt<T> {
  try {
    return { value: make() };
  } catch (error) {
    if (error instanceof GalloperError) return { fault: error.message };
    throw error;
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

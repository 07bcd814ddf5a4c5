/// <reference lib="esnext.disposable" preserve="true" />
import * as c from "./generated/native.js";
import { type Handle, library } from "./runtime.js";

/** Text, or the bytes of a file in UTF-8, UTF-16 or Windows-1252. */
export type Content = string | ArrayBuffer | ArrayBufferView;

export interface ReadOptions {
  /** The largest size in bytes; 16 MiB unless given. */
  limit?: number;
}

/** @internal For text that the package writes itself. */
export const NO_LIMIT = 2n ** 64n - 1n;

// Where the engine has no `using` yet, compilers look for this symbol.
export const dispose: typeof Symbol.dispose = ((Symbol as { dispose?: symbol }).dispose ??
  Symbol.for("Symbol.dispose")) as typeof Symbol.dispose;

/**
 * An object that holds memory in the module. It frees that when it is collected, which can only
 * be between turns of the event loop: a long loop that makes many should `free` them.
 */
export abstract class Resource implements Disposable {
  /** @internal */
  abstract readonly handle: Handle;

  /** Frees it now. Any later use throws, but freeing it again does nothing. */
  free(): void {
    this.handle.free();
  }

  [dispose](): void {
    this.free();
  }
}

/** The library's release, such as "1.1.0". */
export function version(): string {
  return c.versionString() ?? "";
}

/** The size in bytes of the module's memory, which grows as needed and never shrinks. */
export function memorySize(): number {
  return library().memory.buffer.byteLength;
}

/** @internal */
export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

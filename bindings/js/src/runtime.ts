/** The module, its memory and its handles: what the generated low level is made of. */
import { type Cause, errorFrom, GalloperError, InvalidError } from "./errors.js";
import { moduleInBase64 } from "./generated/embedded.js";
import type { Status } from "./generated/enums.js";

export interface Library {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  calloc(count: number, size: number): number;
  free(address: number): void;
}

/** A struct to pass in. What is left out is zero. */
export type Input<T> = T extends readonly unknown[] | string | number | bigint | null
  ? T
  : { readonly [K in keyof T]?: Input<T[K]> };

const WASI_SUCCESS = 0;
const WASI_NOT_IMPLEMENTED = 52;
const FIRST_ROOM = 256;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

let instance: Library | undefined;

/** The module's exports. It starts on first use, so that importing the package costs nothing. */
export function library(): Library {
  if (instance) return instance;
  const binary = atob(moduleInBase64);
  const code = new Uint8Array(binary.length);
  for (let i = 0; i < code.length; i++) code[i] = binary.charCodeAt(i);
  const module = new WebAssembly.Module(code);

  // The C library's stdio brings in calls on files, which Galloper never makes.
  const wasi: WebAssembly.ModuleImports = {};
  for (const { name } of WebAssembly.Module.imports(module))
    wasi[name] = () => WASI_NOT_IMPLEMENTED;
  wasi.random_get = (at: number, size: number) => {
    crypto.getRandomValues(heap().subarray(at, at + size));
    return WASI_SUCCESS;
  };
  const { exports } = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi });
  instance = exports as unknown as Library;
  instance._initialize();
  return instance;
}

let heapBytes = new Uint8Array(0);
let heapView = new DataView(heapBytes.buffer);

// Growing the memory empties every view of it, so none may be kept across a call.
function heap(): Uint8Array<ArrayBuffer> {
  if (heapBytes.length === 0) {
    heapBytes = new Uint8Array(library().memory.buffer);
    heapView = new DataView(heapBytes.buffer);
  }
  return heapBytes;
}

function view(): DataView {
  heap();
  return heapView;
}

export const getInt32 = (at: number): number => view().getInt32(at, true);
export const getUint64 = (at: number): bigint => view().getBigUint64(at, true);
export const getDouble = (at: number): number => view().getFloat64(at, true);
export const getBytes = (at: number, size: number): Uint8Array => heap().slice(at, at + size);

export function getText(at: number, size = heap().indexOf(0, at) - at): string {
  return decoder.decode(heap().subarray(at, at + size));
}

export function getArray<T>(at: number, count: number, size: number, get: (at: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => get(at + index * size));
}

const staticTexts = new Map<number, string>();

/** A text that the library never changes or frees. */
export function staticText(at: number): string | null {
  if (at && !staticTexts.has(at)) staticTexts.set(at, getText(at));
  return staticTexts.get(at) ?? null;
}

export function putInt32(at: number, value: number): void {
  view().setInt32(at, value, true);
}

export function putUint64(at: number, value: bigint): void {
  view().setBigUint64(at, value, true);
}

export function putDouble(at: number, value: number): void {
  view().setFloat64(at, value, true);
}

export function putText(at: number, value: string, capacity: number): void {
  encoder.encodeInto(value, heap().subarray(at, at + capacity - 1));
}

type Put<T> = (at: number, item: T) => void;

export function putArray<T>(
  at: number,
  items: readonly T[],
  capacity: number,
  size: number,
  put: Put<T>,
): void {
  if (items.length > capacity) {
    throw new InvalidError(`there is room for ${capacity} items, not ${items.length}`, "range");
  }
  for (const [index, item] of items.entries()) put(at + index * size, item);
}

export function wrongType(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(
    `${name} must be ${expected}, not ${value === null ? "null" : typeof value}`,
  );
}

export function toDouble(value: unknown, name: string): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  return value;
}

export function toInt32(value: number, name: string): number {
  if ((toDouble(value, name) | 0) === value) return value;
  throw new InvalidError(`${name} must be a whole number of 32 bits, not ${value}`, "range");
}

export function toUint64(value: number | bigint, name: string): bigint {
  const exact = typeof value === "bigint" || Number.isSafeInteger(toDouble(value, name));
  if (exact && value >= 0 && value < 2 ** 64) return BigInt(value);
  throw new InvalidError(
    `${name} must be a whole number from 0 to 2^64 - 1, and a BigInt from 2^53 on, not ${value}`,
    "range",
  );
}

export function toBytes(content: unknown): Uint8Array {
  if (typeof content === "string") return encoder.encode(content);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  if (!ArrayBuffer.isView(content)) throw wrongType("the content", "text or bytes", content);
  return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
}

const scratch: number[] = [];

/** Runs a call, and then frees the space that it took. */
export function frame<T>(call: () => T): T {
  const mark = scratch.length;
  try {
    return call();
  } finally {
    while (scratch.length > mark) library().free(scratch.pop() ?? 0);
  }
}

/** Zeroed memory that lasts until the end of the frame. */
export function space(size: number): number {
  const at = size < 2 ** 31 ? library().calloc(size || 1, 1) : 0;
  if (!at) throw new GalloperError("memory ran out", "memory");
  scratch.push(at);
  return at;
}

/** Copies bytes in, with a NUL after them. */
export function bytes(content: Uint8Array): number {
  const at = space(content.length + 1);
  heap().set(content, at);
  return at;
}

export function text(value: string | null, name: string): number {
  if (value === null) return 0;
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  if (value.includes("\0")) throw new InvalidError(`${name} holds a NUL character`, "syntax");
  return bytes(encoder.encode(value));
}

export function array<T>(items: readonly T[], size: number, put: Put<T>): number {
  const at = space(items.length * size);
  putArray(at, items, items.length, size, put);
  return at;
}

export function struct<T>(value: T | null, size: number, put: Put<T>): number {
  return value === null ? 0 : array([value], size, put);
}

/** Makes a call that fills a buffer, and again with a larger one if need be. */
export function fetch<T>(
  size: number,
  tooSmall: number,
  get: (at: number, count: number) => T,
  call: (at: number, room: number, count: number) => number,
): [status: number, fetched: () => T] {
  const count = space(8);
  let at = space(FIRST_ROOM * size);
  let status = call(at, FIRST_ROOM, count);
  if (status === tooSmall) {
    const room = getInt32(count) + 1;
    at = space(room * size);
    status = call(at, room, count);
  }
  return [status, () => get(at, getInt32(count))];
}

// Blank attributes are common, and an error of their own would cost more than the call.
const expectedFailure = new Error("expected");
let expected: Status | undefined;

export function fail(status: Status, explain: () => Cause | string | null): never {
  if (status === expected) throw expectedFailure;
  const cause = explain() ?? status;
  throw errorFrom(status, typeof cause === "string" ? { message: cause } : cause);
}

/** What a call gives, or null if it fails in one expected way. */
export function unless<T>(status: Status, call: () => T): T | null {
  const outer = expected;
  expected = status;
  try {
    return call();
  } catch (error) {
    if (error === expectedFailure) return null;
    throw error;
  } finally {
    expected = outer;
  }
}

const abandoned = new FinalizationRegistry<() => void>((release) => {
  release();
});

// A closure made in the constructor could keep its handle alive.
const releaser = (release: (address: number) => void, address: number) => (): void => {
  release(address);
};

/** A pointer that frees itself, or one that is lent and keeps its owner alive. */
export class Handle {
  static readonly release: ((address: number) => void) | undefined;

  readonly #owner: Handle;
  readonly #address: number;
  #release: (() => void) | undefined;

  constructor(address: number, lender?: Handle | null) {
    this.#address = address;
    this.#owner = lender ? lender.#owner : this;
    if (lender || !new.target.release) return;
    this.#release = releaser(new.target.release, address);
    abandoned.register(this, this.#release, this);
  }

  get freed(): boolean {
    return !this.#owner.#release;
  }

  get address(): number {
    if (this.freed) throw new InvalidError("this object has been freed", "null");
    return this.#address;
  }

  free(): void {
    abandoned.unregister(this);
    this.#release?.();
    this.#release = undefined;
  }
}

/** C cannot tell if it is given a handle of the wrong type. */
export function addressOf(handle: unknown, kind: typeof Handle): number {
  if (handle === null) return 0;
  if (handle instanceof kind) return handle.address;
  throw new TypeError("an argument is not of the class that this call takes");
}

/** Uses a handle, and then frees it. */
export function briefly<H extends Handle | null, T>(handle: H, use: (handle: H) => T): T {
  try {
    return use(handle);
  } finally {
    handle?.free();
  }
}

/** Finishes making a handle, and frees it if that fails. */
export function prepared<H extends Handle>(handle: H, prepare: (handle: H) => void): H {
  try {
    prepare(handle);
    return handle;
  } catch (error) {
    handle.free();
    throw error;
  }
}

import type { Remedy, Status } from "./generated/enums.js";

/** A call failed, and changed nothing. Its message is the library's. */
export class GalloperError extends Error {
  override name = "GalloperError";

  constructor(
    message: string,
    /** The kind of failure. */
    readonly status: Status,
    /** The line of the text at fault, from 1. */
    readonly line: number | null = null,
    /** The character in that line, or the cell in a roster. */
    readonly column: number | null = null,
    /** What the message asks to have changed, of the things that a host could offer. */
    readonly remedy: Remedy | null = null,
  ) {
    super(message);
  }
}

/** A value or a text cannot be used. */
export class InvalidError extends GalloperError {
  override name = "InvalidError";
}

/** Nothing has that name. */
export class UnknownError extends InvalidError {
  override name = "UnknownError";
}

/** The rules do not allow that now, or the bag has no such chit. */
export class RefusedError extends GalloperError {
  override name = "RefusedError";
}

/** @internal */
export interface Cause {
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
  readonly remedy?: Remedy | null;
}

const classes: Partial<Record<Status, typeof GalloperError>> = {
  unknown: UnknownError,
  refused: RefusedError,
  empty: RefusedError,
  memory: GalloperError,
  system: GalloperError,
};

/** @internal */
export function errorFrom(status: Status, cause: Cause): GalloperError {
  const { message, line = 0, column = 0, remedy = null } = cause;
  return new (classes[status] ?? InvalidError)(
    message,
    status,
    line || null,
    column || null,
    remedy,
  );
}

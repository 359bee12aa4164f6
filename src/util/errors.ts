export interface ErrorDetails {
  file?: string;
  line?: number;
  /** If true, a retry may succeed. */
  isTransient?: boolean;
  /** If true, the server did not respond in time. */
  isTimeout?: boolean;
  /** If true, a registry, and not a source, is temporarily unavailable. */
  isOutage?: boolean;
  /** If true, a registry responded, but its listing cannot prove that the target is absent. */
  isAbsence?: boolean;
  /** If true, a registry client found no credentials. */
  isUnauthenticated?: boolean;
  /** The HTTP status of an error response. */
  status?: number;
  /** The `error` object of an API's response. */
  apiError?: Record<string, unknown>;
  /** The underlying error, whose stack is logged in debug mode. */
  cause?: unknown;
}

/** An error that prevents a check, and whose message tells the user what to do. It causes exit status 2. */
export class CheckError extends Error {
  readonly details: ErrorDetails;

  constructor(message: string, details: ErrorDetails = {}) {
    super(message, details.cause === undefined ? undefined : { cause: details.cause });
    this.details = details;
  }
}

export const getErrorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const getErrorStatus = (error: unknown): number | undefined =>
  error instanceof CheckError ? error.details.status : undefined;

/** Wraps any thrown value, so that users see a message and not a stack trace. */
export function toCheckError(error: unknown, file?: string): CheckError {
  if (error instanceof CheckError) return error;
  const cause = error instanceof Error && "syscall" in error ? "System call failed" : "Unexpected error";
  return new CheckError(`${cause}: ${getErrorMessage(error)}`, { file, cause: error });
}

/** Wraps a value that a registry threw, and marks it as an outage if it is transient. */
export function toRegistryError(error: unknown, file?: string): CheckError {
  const { message, details } = toCheckError(error, file);
  return new CheckError(message, { ...details, cause: error, isOutage: details.isTransient && !details.isAbsence });
}

/** Returns the stack of `error` and of each of its causes. */
export function formatErrorStack(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return `${error.stack}${error.cause === undefined ? "" : `\nCaused by: ${formatErrorStack(error.cause)}`}`;
}

export const LINE_ERROR_CODES = [
  'UNAUTHORIZED',
  'INVALID_ARGUMENT',
  'INIT_FAILED',
  'FORBIDDEN',
  'INVALID_CONFIG',
  'INVALID_ID_TOKEN',
  'CREATE_SUBWINDOW_FAILED',
  'EXCEPTION_IN_SUBWINDOW',
] as const;

export type LineErrorCode = (typeof LINE_ERROR_CODES)[number];

export class LineError extends Error {
  override readonly name = 'LineError';

  constructor(
    readonly code: LineErrorCode,
    message: string,
  ) {
    super(message);
  }
}

const CODE_OF_REPLY: Record<string, LineErrorCode> = {
  // LINE's word, in a 400, for an access token that was revoked or has expired.
  invalid_request: 'UNAUTHORIZED',
  400: 'INVALID_ARGUMENT',
  401: 'UNAUTHORIZED',
  403: 'FORBIDDEN',
};

/** The SDK rejects with a code, an HTTP status, LINE's own `error`, or nothing that says why. */
export function toLineError(error: unknown, otherwise: LineErrorCode): LineError {
  const { code = '', message = 'Unknown error' } = (error ?? {}) as {
    code?: string;
    message?: string;
  };
  const known = LINE_ERROR_CODES.find((candidate) => candidate === code) ?? CODE_OF_REPLY[code];
  return new LineError(known ?? otherwise, message);
}

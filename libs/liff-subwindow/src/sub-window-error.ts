type Code =
  | 'FORBIDDEN'
  | 'UNAUTHORIZED'
  | 'INVALID_ARGUMENT'
  | 'INVALID_CONFIG'
  | 'CREATE_SUBWINDOW_FAILED'
  | 'EXCEPTION_IN_SUBWINDOW'
  | 'SERVER_ERROR'
  | 'OPENER_MISSING'
  | 'ORIGIN_MISSING'
  | 'LIFF_ID_MISSING';

const RECOGNISED_STATUSES = ['400', '401', '403', '404', '429', '500'];

export class SubWindowError extends Error {
  override readonly name = 'SubWindowError';
  /** The HTTP status behind it, where it is one that callers are expected to tell apart. */
  readonly status?: string;

  constructor(
    readonly code: Code,
    message: string,
    httpStatus?: number,
  ) {
    super(message);
    this.status = RECOGNISED_STATUSES.find((status) => status === String(httpStatus));
  }
}

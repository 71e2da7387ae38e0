export interface DatabaseError {
  /** The SQLSTATE. */
  code: string;
  message: string;
  constraint?: string;
  routine?: string;
}

/** PostgreSQL's own error, which Drizzle wraps. */
export function databaseErrorOf(error: unknown): DatabaseError | undefined {
  if (!(error instanceof Error)) return undefined;
  if ('severity' in error && 'code' in error) return error as DatabaseError;
  return databaseErrorOf(error.cause);
}

export function isUniqueViolation(error: unknown, constraint: string): boolean {
  const cause = databaseErrorOf(error);
  return cause?.code === '23505' && cause.constraint === constraint;
}

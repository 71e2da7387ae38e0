/** Status 2 is for wrong arguments, and 1 for anything else. */
export function fail(message: string, status: 1 | 2): void {
  console.error(message);
  process.exitCode = status;
}

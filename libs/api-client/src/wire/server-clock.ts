let offsetMs = 0;

/** Phones' clocks are often wrong, so tokens and countdowns go by the server's. */
export function serverNow(): Date {
  return new Date(Date.now() + offsetMs);
}

export function setServerTime(time: number): void {
  offsetMs = time - Date.now();
}

export function learnServerTime(response: Response): void {
  const time = Date.parse(response.headers.get('date') ?? '');
  if (!Number.isNaN(time)) setServerTime(time);
}

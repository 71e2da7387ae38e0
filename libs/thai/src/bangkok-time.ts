export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

// Thailand keeps no daylight saving time.
export const BANGKOK_OFFSET_MS = 7 * HOUR_MS;

/** The day in Bangkok at an instant, as `2024-06-16`. */
export function bangkokDay(instant: Date | string): string {
  return new Date(new Date(instant).getTime() + BANGKOK_OFFSET_MS).toISOString().slice(0, 10);
}

export function startOfBangkokDay(instant: Date | string): Date {
  return new Date(`${bangkokDay(instant)}T00:00:00+07:00`);
}

export function addMs(instant: Date, milliseconds: number): Date {
  return new Date(instant.getTime() + milliseconds);
}

/** The month in Bangkok at an instant, or some months after it, as `2024-06`. */
export function bangkokMonth(instant: Date | string, later = 0): string {
  const [year = 0, month = 1] = bangkokDay(instant).split('-').map(Number);
  return new Date(Date.UTC(year, month - 1 + later)).toISOString().slice(0, 7);
}

export function startOfBangkokMonth(month: string): Date {
  return new Date(`${month}-01T00:00:00+07:00`);
}

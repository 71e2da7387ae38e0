export interface TestClock {
  now(): Date;
  advance(milliseconds: number): void;
  set(instant: Date | string): void;
}

/** A clock that runs like the real one, from wherever a test moves it to. */
export function createTestClock(): TestClock {
  let offsetMs = 0;
  return {
    now: () => new Date(Date.now() + offsetMs),
    advance(milliseconds) {
      offsetMs += milliseconds;
    },
    set(instant) {
      offsetMs = new Date(instant).getTime() - Date.now();
    },
  };
}

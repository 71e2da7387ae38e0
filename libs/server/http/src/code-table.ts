/** What a provider's code says of the thing that was asked for. `unknown` never frees or resends money. */
export type Verdict = 'done' | 'refused' | 'pending' | 'unknown';

/** A provider's documented codes. Those under `unknown` are there to show that they were considered. */
export type CodeTable = Readonly<Record<Verdict, readonly string[]>>;

const DECIDED = ['done', 'refused', 'pending'] as const;

/** A code that is not listed is unknown. */
export function verdictOf(table: CodeTable, code: unknown): Verdict {
  return DECIDED.find((verdict) => table[verdict].includes(String(code))) ?? 'unknown';
}

/** For a table: `codes('42 4001-4003')` is 42, 4001, 4002 and 4003. */
export function codes(list: string): string[] {
  return list
    .trim()
    .split(/\s+/)
    .flatMap((item) => {
      const [, first, last] = /^(\d+)-(\d+)$/.exec(item) ?? [];
      if (!first) return item;
      const length = Number(last) - Number(first) + 1;
      return Array.from({ length }, (_, step) =>
        String(Number(first) + step).padStart(first.length, '0'),
      );
    });
}

const USES_BEFORE_PREPARING = 10;
const MOST_COUNTED = 2000;
// Each takes memory on every connection.
const MOST_PREPARED = 300;
const LONGEST_TEXT = 4000;

// The best plan for a page, a search or a total depends on its values.
const PLANNED_AFRESH = /\b(limit|like|ilike|group by|sum)\b/i;

/** Names the statements that are used often, so that each connection parses and plans them once. */
export function statementNames(): (text: string) => string | undefined {
  const names = new Map<string, string>();
  const uses = new Map<string, number>();
  return (text) => {
    const known = names.get(text);
    if (known || names.size >= MOST_PREPARED || text.length > LONGEST_TEXT) return known;
    if (uses.size >= MOST_COUNTED) uses.clear();
    const count = (uses.get(text) ?? 0) + 1;
    uses.set(text, count);
    if (count === USES_BEFORE_PREPARING && !PLANNED_AFRESH.test(text))
      names.set(text, `krapao_${names.size}`);
    return names.get(text);
  };
}

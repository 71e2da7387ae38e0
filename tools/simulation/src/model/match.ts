import { totalsOf, type Entry, type Identity, type Leg, type Model } from './model';

const TAKEN_BACK = 'bonus_taken_back';

const shapeOf = ({ reason, legs }: Entry): string =>
  [reason, ...[...totalsOf(legs)].map(([key, amount]) => `${key} ${amount}`).sort()].join(', ');

/** From the most exact to the least. */
const namesOf = ({ reference, source }: Identity): string[] =>
  [reference, source, ''].filter((name) => typeof name === 'string');

export function differences(what: string, expected: Leg[], actual: Leg[]): string[] {
  const wanted = totalsOf(expected);
  const found = totalsOf(actual);
  return [...new Set([...wanted.keys(), ...found.keys()])]
    .filter((key) => wanted.get(key) !== found.get(key))
    .map((key) => `${what} of ${key}: ${found.get(key) ?? 0}, not ${wanted.get(key) ?? 0}`);
}

/** Pairs each journal with one expectation, and names whatever is left on either side. */
export function matchJournals(model: Model, journals: Entry[]): string[] {
  const waiting = new Map<string, number>();
  for (const entry of model.journals) {
    const key = `${namesOf(entry)[0]}: ${shapeOf(entry)}`;
    waiting.set(key, (waiting.get(key) ?? 0) + 1);
  }

  const problems: string[] = [];
  for (const journal of journals.filter(({ reason }) => reason !== TAKEN_BACK)) {
    const shape = shapeOf(journal);
    const key = namesOf(journal)
      .map((name) => `${name}: ${shape}`)
      .find((name) => waiting.get(name));
    if (key) waiting.set(key, (waiting.get(key) ?? 0) - 1);
    else problems.push(`Nobody asked for journal ${journal.reference}: ${shape}`);
  }
  for (const [key, count] of waiting) if (count > 0) problems.push(`No journal for ${key}`);

  const takenBack = journals.flatMap(({ reason, legs }) => (reason === TAKEN_BACK ? legs : []));
  return [...problems, ...differences('Bonus taken back', model.takenBack, takenBack)];
}

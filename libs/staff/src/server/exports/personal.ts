import { maskMobile } from '@krapao/thai';
import { memberIdsIn } from '../member-directory';

// By the field's name, so that a new list is covered without saying so.
const CONTACT =
  /(mobile|mobileNo|phone|email|citizenId|passport|taxId|cardNo|accountNo|accountNumber)$/i;
const PERSON = /"(name|memberName|ownerName|recipient|firstName)":/;

function mask(value: string): string {
  const [name = '', domain] = value.split('@');
  return domain ? `${name.slice(0, 1)}xxx@${domain}` : maskMobile(value);
}

export const maskedJson = (row: unknown): string =>
  JSON.stringify(row, (name, value: unknown) =>
    typeof value === 'string' && CONTACT.test(name) ? mask(value) : value,
  );

/** Counting further would keep the asker waiting, so a longer list counts as above the limit. */
const MOST_COUNTED_ROWS = 10_000;

/** A row that names a person but no member counts as one. */
export async function namesMoreThan(
  limit: number,
  pages: AsyncIterable<unknown[]>,
): Promise<boolean> {
  const people = new Set<string>();
  let rows = 0;
  for await (const page of pages) {
    for (const json of page.map((row) => JSON.stringify(row))) {
      const ids = memberIdsIn(json);
      for (const person of ids.length === 0 && PERSON.test(json) ? [json] : ids) people.add(person);
    }
    rows += page.length;
    if (people.size > limit || rows > Math.max(limit, MOST_COUNTED_ROWS)) return true;
  }
  return false;
}

import { FOREIGN_NATIONALITIES } from '@krapao/member/contract';
import { cleanTyped } from '@krapao/thai';
import otherNames from './nationality-names.json';

const plain = (name: string): string =>
  cleanTyped(name)
    .toLowerCase()
    .replace(/^(สัญชาติ|ประเทศ|คน|ชาว)|[^\p{L}\p{M}]/gu, '');

let codes: Map<string, string> | undefined;

function listNames(): Map<string, string> {
  const namers = ['th', 'en'].map(
    (language) => new Intl.DisplayNames(language, { type: 'region' }),
  );
  const others: Record<string, string[] | undefined> = otherNames;
  return new Map(
    ['TH', ...FOREIGN_NATIONALITIES].flatMap((code) =>
      [code, ...namers.map((namer) => namer.of(code) ?? code), ...(others[code] ?? [])].map(
        (name) => [plain(name), code] as const,
      ),
    ),
  );
}

/** A country's two-letter code, from that code or a name in either language. */
export function parseNationality(text: string): string | null {
  const name = plain(text);
  codes ??= listNames();

  return codes.get(name) ?? null;
}

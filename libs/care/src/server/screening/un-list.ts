import type { ImportProblem } from '@krapao/csv';
import type { Keys } from '@krapao/keys';
import type { Localized } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { t } from '../texts';
import { type Entry, marksOfName, marksOfNumber } from './marks';

/** The real one has about 2.5 MB, and is parsed in one go. */
const MAX_MB = 10;

type Element = Record<string, unknown>;

const childrenOf = (parent: unknown, name: string): unknown[] =>
  [(parent as Element | undefined)?.[name] ?? []].flat();
const textOf = (parent: unknown, name: string): string =>
  cleanTyped(
    childrenOf(parent, name)
      .filter((child) => typeof child === 'string')
      .join(' ')
      .replaceAll('\0', ''),
  ).slice(0, 500);

function decode(bytes: Uint8Array): string {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex');
  return new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8').decode(bytes);
}

export const isUnList = (bytes: Uint8Array): boolean =>
  decode(bytes.subarray(0, 4096)).includes('<CONSOLIDATED_LIST');

function entryOf(keys: Keys, party: unknown): Entry {
  const name = ['FIRST_NAME', 'SECOND_NAME', 'THIRD_NAME', 'FOURTH_NAME']
    .map((part) => textOf(party, part))
    .filter(Boolean)
    .join(' ');
  // The list itself says that an alias of low quality is not enough to tell who someone is.
  const aliases = [...childrenOf(party, 'INDIVIDUAL_ALIAS'), ...childrenOf(party, 'ENTITY_ALIAS')]
    .filter((alias) => textOf(alias, 'QUALITY').toLowerCase() !== 'low')
    .map((alias) => textOf(alias, 'ALIAS_NAME'));
  const numbers = childrenOf(party, 'INDIVIDUAL_DOCUMENT').map((document) =>
    textOf(document, 'NUMBER'),
  );
  const births = childrenOf(party, 'INDIVIDUAL_DATE_OF_BIRTH').map((birth) =>
    ['DATE', 'YEAR', 'FROM_YEAR', 'TO_YEAR']
      .map((part) => textOf(birth, part))
      .filter(Boolean)
      .join('–'),
  );
  return {
    reference: textOf(party, 'REFERENCE_NUMBER') || textOf(party, 'DATAID'),
    name,
    born: births.filter(Boolean).join(', '),
    marks: [
      ...[name, ...aliases].flatMap(marksOfName),
      ...numbers.flatMap((number) => marksOfNumber(keys, number)),
    ],
  };
}

/** The Security Council's consolidated list. */
export function readUnList(
  keys: Keys,
  bytes: Uint8Array,
): { entries: Entry[]; problems: ImportProblem[] } {
  const refuse = (cause: Localized): ReturnType<typeof readUnList> => ({
    entries: [],
    problems: [{ cause }],
  });
  if (bytes.length > MAX_MB * 2 ** 20) return refuse(t('screening.tooLarge', { maxMb: MAX_MB }));
  const xml = decode(bytes).trim();
  // A download that was cut short must not pass for a shorter list. A DOCTYPE could expand without bound.
  if (/<!DOCTYPE/i.test(xml) || XMLValidator.validate(xml) !== true)
    return refuse(t('screening.broken'));

  let root: unknown;
  try {
    [root] = childrenOf(
      new XMLParser({ parseTagValue: false, htmlEntities: true }).parse(xml),
      'CONSOLIDATED_LIST',
    );
  } catch {
    return refuse(t('screening.broken'));
  }
  const entries = [
    ...childrenOf(root, 'INDIVIDUALS').flatMap((all) => childrenOf(all, 'INDIVIDUAL')),
    ...childrenOf(root, 'ENTITIES').flatMap((all) => childrenOf(all, 'ENTITY')),
  ].map((party) => entryOf(keys, party));
  const problems = entries.flatMap(({ reference, name }, index) =>
    reference && name ? [] : [{ cause: t('screening.incomplete', { position: index + 1 }) }],
  );
  return { entries, problems };
}

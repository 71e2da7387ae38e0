import type { Language } from '@krapao/protocol';
import type { CardTransaction } from '../../contract';
import type locale from '../locales/th.json';
import { t } from '../texts';

type Word = keyof typeof locale.statement;

export function wordsIn(language: Language): (word: Word) => string {
  return (word) => t(`statement.${word}`)[language];
}

export function describeLine(
  { type, status, amountSatang, from, to }: CardTransaction,
  language: Language,
): { kind: string; party: string } {
  const other = amountSatang > 0 ? from : to;
  return {
    kind: wordsIn(language)(status === 'refund' ? 'refund' : type),
    party: [other?.name[language], other?.number].filter(Boolean).join(' '),
  };
}

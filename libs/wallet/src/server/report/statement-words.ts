import type { Language } from '@krapao/protocol';
import { formatHundredths } from '@krapao/thai';
import type { CardTransaction } from '../../contract';
import { stateOf } from '../../contract/transaction-state';
import type locale from '../locales/th.json';
import { t } from '../texts';

type Word = keyof typeof locale.statement;

export function wordsIn(language: Language): (word: Word) => string {
  return (word) => t(`statement.${word}`)[language];
}

export function describeLine(
  line: CardTransaction,
  language: Language,
): Record<'kind' | 'party' | 'fee', string> {
  const { type, amountSatang, feeSatang, from, to } = line;
  const word = wordsIn(language);
  const state = stateOf(line);
  const kind = word(state === 'refund' ? 'refund' : type);
  const other = amountSatang > 0 ? from : to;
  const fee = `${word(feeSatang < 0 ? 'feeReturned' : 'fee')} ${formatHundredths(Math.abs(feeSatang))}`;
  return {
    kind: state === 'refunded' || state === 'partlyRefunded' ? `${kind} (${word(state)})` : kind,
    party: [other?.name[language], other?.number].filter(Boolean).join(' '),
    fee: feeSatang === 0 ? '' : fee,
  };
}

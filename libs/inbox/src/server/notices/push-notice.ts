import type { Db } from '@krapao/db';
import type { LineMessage } from '@krapao/messaging';
import type { SaleCategory } from '@krapao/payments/server';
import { readSettings } from '@krapao/settings';
import { dateTimeText } from '@krapao/texts';
import { formatHundredths } from '@krapao/thai';
import { voiceOf } from '../cards';
import type { Context } from '../context';
import { receiptSettings } from '../settings';
import { t } from '../texts';
import type { NoticePush } from './courier';
import { pushWithinQuota } from './push-within-quota';
import { rationOf } from './rationing';
import { queueSummary } from './summary';

async function messageOf(
  db: Db,
  context: Context,
  push: NoticePush,
  isLast: boolean,
): Promise<LineMessage> {
  const {
    language,
    notice: { kind, text, link = '/inbox', receipt },
  } = push;
  if (!receipt) return { type: 'text', text: text[language] };

  const { say, card, open } = voiceOf(context, language);
  const at = new Date(push.at);
  const { sale } = receipt;
  const earned =
    sale &&
    (await context.pointsEarnedOn?.(db, { ...sale, category: sale.category as SaleCategory }, at));
  const way = kind === 'money_out' ? 'out' : 'in';
  return card({
    altText: text[language],
    caption: say(t(`receipt.${way}`)),
    amount: say(receipt.amount),
    text: receipt.about?.[language],
    rows: [
      { label: say(t(`receipt.party.${way}`)), value: say(receipt.party) },
      { label: say(t('receipt.fee')), value: receipt.fee?.[language] },
      {
        label: say(t('receipt.earned')),
        value: earned ? `+${formatHundredths(earned)}` : undefined,
      },
      { label: say(t('receipt.time')), value: say(dateTimeText(at)) },
    ],
    smallPrint: say(
      t(isLast ? `receipt.lastToday.${way}` : 'receipt.reference', {
        reference: receipt.reference,
      }),
    ),
    buttons: [open(t('receipt.slip'), link)],
  });
}

/** What is not pushed is still in the inbox. */
export async function pushNotice(
  db: Db,
  context: Context,
  push: NoticePush,
  retryKey: string,
): Promise<void> {
  const { kind } = push.notice;
  const ration = await rationOf(db, push, await readSettings(db, receiptSettings));
  if (ration.left > 0)
    await pushWithinQuota(db, context, { to: push.to, kind, retryKey }, () =>
      messageOf(db, context, push, ration.left === 1),
    );
  else if (kind === 'money_out') await queueSummary(db, push, ration.summaryEveryMs);
}

import { useCall } from '@krapao/api-client';
import { SlipLinks } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { absoluteLink, type AppLink } from '@krapao/protocol';
import { formatDate, formatDateTime, formatHundredths } from '@krapao/thai';
import {
  ButtonLink,
  EmptyState,
  Loaded,
  Notice,
  Screen,
  Skeleton,
  Slip,
  SlipActions,
  type SlipContent,
} from '@krapao/ui';
import type { ReactNode } from 'react';
import { type EntryDetail, type EntryType, getEntry } from '../../contract/entries';
import { pointsErrors } from '../../contract/errors';
import { useT } from '../texts';

/** Those that another person may want proof of. */
const CHECKABLE: EntryType[] = ['to_friend', 'from_friend', 'goods', 'sale', 'buy_bot'];

function useSlip(entry: EntryDetail | undefined): SlipContent | undefined {
  const t = useT();
  const language = useLanguage();
  if (!entry) return undefined;
  const { type, at, from, to, bonus, balanceAfter, transactionId } = entry;
  const { undoneHundredths: undone } = entry;
  const isUndone = undone > 0 && undone === Math.abs(entry.amountHundredths);
  const isShared = transactionId && CHECKABLE.includes(type) && !isUndone;
  const undoneLabel = t(type === 'bonus' ? 'entry.takenBack' : 'entry.refunded');
  const rate = bonus ? `${formatHundredths(bonus.rateBasisPoints)}%` : undefined;
  return {
    status: isUndone || type === 'refund' || type === 'taken_back' ? 'refund' : 'success',
    title: isUndone ? `${t(`type.${type}`)} · ${undoneLabel}` : t(`type.${type}`),
    amount: t('points', { amount: formatHundredths(Math.abs(entry.amountHundredths)) }),
    time: (transactionId ? formatDateTime : formatDate)(at, language),
    rows: [
      { label: t('entry.from'), value: from?.name[language], extra: from?.number },
      { label: t('entry.to'), value: to?.name[language], extra: to?.number },
      { label: t('entry.plan'), value: bonus?.plan[language], extra: rate },
      { label: undoneLabel, value: undone > 0 ? formatHundredths(undone) : undefined },
      { label: t('entry.note'), value: entry.note },
      // A slip that is passed on must not tell the balance.
      {
        label: t('entry.balanceAfter'),
        value: isShared || balanceAfter === null ? undefined : formatHundredths(balanceAfter),
      },
      {
        label: t('entry.reference'),
        value: entry.isDayTotal ? undefined : (transactionId ?? t('entries.oldSystem')),
      },
    ],
    checkUrl: isShared ? absoluteLink(location.origin, `/slip?ref=${transactionId}`) : undefined,
  };
}

interface EntryScreenProps {
  title: string;
  back: AppLink | false;
  id: string;
  /** The main button, where the entry ends a flow. */
  next?: ReactNode;
}

export function EntryScreen({ title, back, id, next }: EntryScreenProps): ReactNode {
  const t = useT();
  const { data, error, refetch } = useCall(getEntry, { id: id.slice(0, 40) });
  const slip = useSlip(data);
  const footer = (slip?.checkUrl || next) && (
    <>
      {slip?.checkUrl && <SlipActions slip={slip} />}
      {next}
    </>
  );
  return (
    <Screen title={title} back={back} footer={footer}>
      <Notice tone="warning">
        {data?.type === 'bonus' && data.bonus?.onHold && t('bonuses.holdRule')}
      </Notice>
      {pointsErrors.is(error, 'entry_not_found') ? (
        <EmptyState drawing="lost" title={t('errors.entry_not_found')}>
          <ButtonLink to="/report_point" replace>
            {t('entries.title')}
          </ButtonLink>
        </EmptyState>
      ) : (
        <Loaded query={{ data: slip, error, refetch }} skeleton={<Skeleton h="400px" />}>
          {(content) => <Slip slip={content} />}
        </Loaded>
      )}
      {data?.transactionId && <SlipLinks reference={data.transactionId} />}
    </Screen>
  );
}

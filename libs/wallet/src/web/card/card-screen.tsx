import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDate } from '@krapao/thai';
import {
  ButtonLink,
  DetailList,
  ListRow,
  Loaded,
  Notice,
  Panel,
  Screen,
  useFilter,
} from '@krapao/ui';
import { ChartColumn, KeyRound, Link2, QrCode, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CardView } from '../../contract';
import { useT } from '../texts';
import { CardFace, CardSkeleton } from './card-face';
import { CardUnavailable } from './card-unavailable';
import { CvvRow } from './cvv-row';
import { FreezeRow } from './freeze-row';
import { ReceiveSheet } from './receive-sheet';
import { useCard } from './use-card';

function OwnCard({ card }: { card: CardView }): ReactNode {
  const t = useT();
  const [shown, show] = useFilter('show', ['receive']);
  const { status, cardNo, holderName, bankCard, debtSatang } = card;
  const language = useLanguage();
  if (!cardNo) return status !== 'Active' && <CardUnavailable status={status} />;

  const held = card.ledgerSatang - card.availableSatang;
  return (
    <>
      <CardFace card={card} />
      <Notice tone="warning">{status !== 'Active' && t(`card.why.${status}`)}</Notice>
      <Notice tone="danger">
        {debtSatang > 0 && t('card.debt', { amount: formatBaht(debtSatang) })}
      </Notice>
      <Notice tone="brand">
        {bankCard &&
          t('card.bankCardMoney', {
            amount: formatBaht(bankCard.satang),
            date: formatDate(bankCard.freeAt, language),
          })}
      </Notice>
      <Panel py={0}>
        <ListRow icon={QrCode} title={t('receive.row')} onClick={() => show('receive')} />
        <ListRow icon={ReceiptText} title={t('history.title')} to="/card_history" />
        <ListRow icon={ChartColumn} title={t('report.title')} to="/card_report" />
        <CvvRow />
        <ListRow icon={KeyRound} title={t('cardPin.title')} to="/change_password_atm" />
        <ListRow icon={Link2} title={t('link.title')} to="/link-card" />
        <FreezeRow frozen={status === 'Frozen'} />
      </Panel>
      <Panel>
        <DetailList
          rows={[
            { label: t('card.holder'), value: holderName },
            { label: t('card.state'), value: t(`card.status.${status}`) },
            { label: t('card.expiry'), value: card.expiry ?? undefined },
            { label: t('card.ledger'), value: formatBaht(card.ledgerSatang) },
            { label: t('card.held'), value: held > 0 ? formatBaht(held) : undefined },
          ]}
        />
      </Panel>
      {shown && (
        <ReceiveSheet cardNo={cardNo} holderName={holderName} onClose={() => show(undefined)} />
      )}
    </>
  );
}

export function CardScreen(): ReactNode {
  const t = useT();
  const card = useCard();
  const transfer = card.data?.status === 'Active' && (
    <ButtonLink to="/transfer">{t('transfer.title')}</ButtonLink>
  );
  return (
    <Screen title={t('card.title')} footer={transfer}>
      <Loaded query={card} skeleton={<CardSkeleton />}>
        {(data) => <OwnCard card={data} />}
      </Loaded>
    </Screen>
  );
}

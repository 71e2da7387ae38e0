import { lazyPart } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { formatBaht } from '@krapao/thai';
import { AmountPanel, Button, EmptyNote, Notice, Panel, Screen, Section } from '@krapao/ui';
import { ReceiptText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { RequestView } from '../../contract/requests';
import { CardUnavailable } from '../card/card-unavailable';
import { useCard } from '../card/use-card';
import { CancelSheet } from '../request/cancel-sheet';
import { MyPart, WholeBill } from './bill-summary';
import { DishRow } from './dish-row';
import { DishesAction } from './dishes-actions';
import { useT } from './texts';
import { TickedShares } from './ticked-shares';
import { type Dishes, useTicks } from './use-ticks';

const DivideSheet = lazyPart(() => import('./divide-sheet'), 'DivideSheet');

export interface DishesProps {
  request: RequestView;
  dishes: Dishes;
}

export function DishesScreen({ request, dishes }: DishesProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const card = useCard().data?.status;
  const ticking = useTicks(request, dishes);
  const [cancelling, setCancelling] = useState<{ position?: number }>();
  const [dividing, setDividing] = useState<number>();
  const { requestId, isOwn, requester, shares } = request;
  const { receipt, isOpen } = dishes;

  const left = ticking.free.map((free, line) => free - (ticking.mine[line] ?? 0));
  const isSettled =
    !ticking.isChanged &&
    left.every((portions) => portions === 0) &&
    shares.every(({ status }) => status === 'paid' || status === 'cancelled');
  const canTick = isOpen && (card === 'Active' || (isOwn && card === 'Frozen'));
  const listed = isOwn ? shares : shares.filter(({ transactionId }) => transactionId);
  const divided = dividing === undefined ? undefined : receipt.lines[dividing];

  return (
    <Screen
      title={t('title')}
      back={isOwn ? '/request' : '/home'}
      footer={
        canTick &&
        !isSettled && <DishesAction request={request} receipt={receipt} ticking={ticking} />
      }
    >
      <AmountPanel
        icon={ReceiptText}
        caption={isOwn ? t('yours') : t('from', { name: requester[language] })}
        name={request.note}
        amount={formatBaht(request.totalSatang)}
      />
      <Notice tone="success">{isSettled && t('settled')}</Notice>
      <Notice tone="warning">{!isOpen && !isSettled && t('closed')}</Notice>
      {!isOwn && isOpen && card && card !== 'Active' && <CardUnavailable status={card} />}
      <Section title={t('tickYours')}>
        <Panel py={0}>
          {receipt.lines.map((dish, line) => (
            <DishRow
              key={line}
              dish={dish}
              line={line}
              ticking={ticking}
              canTick={canTick}
              onDivide={isOwn && isOpen && !isSettled ? () => setDividing(line) : undefined}
            />
          ))}
        </Panel>
      </Section>
      <MyPart receipt={receipt} mine={ticking.mine} />
      {(isOwn || listed.length > 0) && (
        <Section title={t(isOwn ? 'friends' : 'myShares')}>
          <Panel py={0}>
            <TickedShares
              shares={listed}
              receipt={receipt}
              onCancel={(position) => setCancelling({ position })}
            />
            {listed.length === 0 && <EmptyNote drawing="friends">{t('nobody')}</EmptyNote>}
          </Panel>
        </Section>
      )}
      <WholeBill request={request} receipt={receipt} left={left} />
      {isOwn && isOpen && !isSettled && (
        <Button variant="plain" onClick={() => setCancelling({})}>
          {t('close')}
        </Button>
      )}
      {cancelling && (
        <CancelSheet
          requestId={requestId}
          {...cancelling}
          onClose={() => setCancelling(undefined)}
        />
      )}
      {divided && dividing !== undefined && (
        <DivideSheet
          requestId={requestId}
          line={dividing}
          dish={divided}
          onClose={() => setDividing(undefined)}
        />
      )}
    </Screen>
  );
}

import { LockKeyhole } from 'lucide-react';
import { queryClient, request, useCall } from '@krapao/api-client';
import {
  Button,
  IconButton,
  Loaded,
  Notice,
  Panel,
  Screen,
  Section,
  showError,
  useNavigate,
} from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { getCounter, leaveCounter, openShift } from '../../contract/counter';
import type { ShiftSummary } from '../../contract/team';
import { useRefundStep } from '../sales/use-refund-step';
import { useT } from '../texts';
import { usePinStep } from '../use-pin-step';
import { Counter } from './counter';
import { Posts } from './posts';
import { ShiftFigures } from './shift-figures';

const POLL_MS = 2000;

function LeaveButton(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const pin = usePinStep(t('counter.leavePurpose'));

  async function leave(): Promise<void> {
    if (!(await pin.ask((pinCode) => request(leaveCounter, { pinCode })))) return;
    // What the session was refused meanwhile is read afresh.
    void queryClient.resetQueries();
    await navigate('/home');
  }
  return (
    <>
      <IconButton
        icon={LockKeyhole}
        label={t('counter.leave')}
        color="surface"
        onClick={() => leave().catch(showError)}
      />
      {pin.sheet}
    </>
  );
}

async function takeCounter(storeId: string): Promise<void> {
  await request(openShift, { storeId });
  // Nothing personal that was read before may show from memory.
  await queryClient.resetQueries();
}

/** Once a shift is open, the server lets this session reach nothing else until the PIN is entered. */
export function CashierScreen(): ReactNode {
  const t = useT();
  const [isOnShift, setOnShift] = useState(false);
  const query = useCall(getCounter, {}, { pollMs: isOnShift && POLL_MS });
  const { shift, confined = false } = query.data ?? {};
  if (isOnShift !== Boolean(shift && confined)) setOnShift(!isOnShift);
  const [closed, setClosed] = useState<ShiftSummary>();
  const refundStep = useRefundStep('/cashier');
  const open = (storeId: string): void =>
    void takeCounter(storeId).then(() => setClosed(undefined), showError);

  if (refundStep) return refundStep;
  const resume = shift && !confined && (
    <Button onClick={() => open(shift.storeId)}>{t('counter.resume')}</Button>
  );
  return (
    <Screen
      title={shift?.storeName ?? t('counter.title')}
      back={confined ? false : '/home'}
      action={confined && <LeaveButton />}
      footer={resume}
    >
      <Notice tone="danger">{query.isError && shift && t('live.offline')}</Notice>
      {closed && (
        <Section title={t('shift.closed')}>
          <Panel>
            <ShiftFigures summary={closed} />
          </Panel>
        </Section>
      )}
      {shift && confined && <Counter shift={shift} onClosed={setClosed} />}
      {shift && !confined && (
        <Panel>
          <ShiftFigures summary={shift.summary} />
        </Panel>
      )}
      {!shift && (
        <Loaded query={query}>
          {({ posts }) => <Posts posts={posts} confined={confined} onOpen={open} />}
        </Loaded>
      )}
    </Screen>
  );
}

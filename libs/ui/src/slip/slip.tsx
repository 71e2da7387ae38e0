import { Box, Flex } from '@chakra-ui/react';
import { Clock, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Logo } from '../drawings/logo';
import { DetailList, type Detail } from '../layout/detail-list';
import { IconDisc } from '../layout/list-row';
import { Panel } from '../layout/panel';
import { QrCode } from '../qr/qr-code';
import { useT } from '../texts';
import { SuccessTick } from './success-tick';

/** One description serves the screen, the picture and the chat message. */
export interface SlipContent {
  title: string;
  status: 'success' | 'pending' | 'fail' | 'refund';
  amount: string;
  time: string;
  rows: readonly Detail[];
  /** Where anyone can check it. Only what has really moved has one. */
  checkUrl?: string;
}

const MARKS = {
  success: <SuccessTick />,
  pending: <IconDisc icon={Clock} tone="warning" large />,
  fail: <IconDisc icon={X} tone="danger" large />,
  refund: <IconDisc icon={Undo2} large />,
};

const perforation = {
  mt: 4,
  pt: 4,
  borderTopWidth: '2px',
  borderTopStyle: 'dashed',
  borderColor: 'line',
};

export function Slip({ slip }: { slip: SlipContent }): ReactNode {
  const t = useT();
  return (
    <Panel>
      <Flex direction="column" align="center" textAlign="center">
        {MARKS[slip.status]}
        <Box as="h2" textStyle="heading" mt={2}>
          {slip.title}
        </Box>
        <Box textStyle="amount">{slip.amount}</Box>
        <Box textStyle="small" color="muted">
          {slip.time}
        </Box>
      </Flex>
      <Box {...perforation}>
        <DetailList rows={slip.rows} />
      </Box>
      {slip.checkUrl && (
        <Flex align="center" justify="center" wrap="wrap" gap={3} {...perforation}>
          <Logo size={36} />
          <Box flex="1 1 9ch" textStyle="small" color="muted">
            {t('slip.check')}
          </Box>
          <QrCode value={slip.checkUrl} label={t('slip.check')} width={104} />
        </Flex>
      )}
    </Panel>
  );
}

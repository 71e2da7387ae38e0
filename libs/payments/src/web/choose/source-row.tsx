import { Box, chakra } from '@chakra-ui/react';
import { IconDisc } from '@krapao/ui';
import {
  Coins,
  CreditCard,
  MessageCircle,
  QrCode,
  Smartphone,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Source } from '../../contract';
import { useT } from '../texts';

const ICONS: Record<Source, LucideIcon> = {
  card: Wallet,
  points: Coins,
  promptpay: QrCode,
  bank_card: CreditCard,
  scb_easy: Smartphone,
  wechat_pay: MessageCircle,
};

interface SourceRowProps {
  source: Source;
  note: string;
  /** Why it cannot be chosen. */
  problem: string | undefined;
  checked: boolean;
  onChoose(): void;
}

export function SourceRow({ source, note, problem, checked, onChoose }: SourceRowProps): ReactNode {
  const t = useT();
  return (
    <chakra.label
      display="flex"
      alignItems="center"
      gap={3}
      minH={16}
      py={2}
      cursor={problem ? 'not-allowed' : 'pointer'}
      borderColor="line"
      _notLast={{ borderBottomWidth: '1px' }}
    >
      <Box as="span" opacity={problem ? 0.45 : 1}>
        <IconDisc icon={ICONS[source]} />
      </Box>
      <Box as="span" flex="1" minW={0}>
        <Box as="span" display="block" color={problem && 'muted'}>
          {t(`source.${source}`)}
        </Box>
        <Box as="span" display="block" textStyle="small" color={problem ? 'warning' : 'muted'}>
          {problem ?? note}
        </Box>
      </Box>
      <chakra.input
        type="radio"
        name="source"
        boxSize={5}
        flexShrink={0}
        accentColor="primary"
        disabled={Boolean(problem)}
        checked={checked}
        onChange={onChoose}
      />
    </chakra.label>
  );
}

import { Box, Flex } from '@chakra-ui/react';
import { useConfirmation } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { ApprovalScreen } from '@krapao/member/web';
import { pointsFor } from '@krapao/payments/contract';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { Button, DetailList, IconDisc, Notice, Panel, Screen } from '@krapao/ui';
import { Crown, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { buy } from '../../contract/credit';
import { usePurchase, type Purchase } from '../store';
import { useT } from '../texts';

/** Points are approved here by PIN. Any other source is chosen on the next screen. */
export function Review({ purchase }: { purchase: Purchase }): ReactNode {
  const t = useT();
  const confirmation = useConfirmation(buy, usePurchase);
  const { phase, refusal, confirm } = confirmation;
  const problem = useErrorText(refusal);
  const { creditHundredths, priceSatang, choice } = purchase;
  const item = creditHundredths
    ? t('credits', { amount: formatHundredths(creditHundredths) })
    : t('pro.month');
  const points = choice?.satangPerPoint
    ? formatHundredths(pointsFor(priceSatang, choice.satangPerPoint))
    : undefined;

  const summary = (
    <Panel>
      <Flex direction="column" align="center" mb={4}>
        <IconDisc icon={creditHundredths ? Zap : Crown} large />
        <Box textStyle="amount">{item}</Box>
      </Flex>
      <DetailList
        rows={[
          { label: t('review.price'), value: formatBaht(priceSatang) },
          { label: t('convert.cost'), value: points },
        ]}
      />
      <Box textStyle="small" color="muted" mt={3}>
        {t('review.final')}
      </Box>
    </Panel>
  );
  if (choice) {
    return (
      <ApprovalScreen
        title={t('review.title')}
        editAt="/ai/convert_point"
        action={t('review.convert')}
        purpose={t('review.purpose', { item })}
        notSent={t('review.notSent')}
        confirmation={confirmation}
        input={purchase}
      >
        {summary}
      </ApprovalScreen>
    );
  }
  const next = (
    <Button
      disabled={phase === 'sending' || phase === 'checking'}
      onClick={() => confirm(purchase)}
    >
      {t('review.choose')}
    </Button>
  );
  return (
    <Screen title={t('review.title')} back="/add_credit" footer={next}>
      <Notice tone="danger">{problem ?? (phase === 'not_sent' && t('review.notSent'))}</Notice>
      {summary}
    </Screen>
  );
}

import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { formatBaht, parseAmountOrZero } from '@krapao/thai';
import { Button, DetailList, Loaded, Panel, Screen, showToast, TextField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { getLimits, type Limits, setLimit } from '../../contract';
import { careErrors } from '../../contract/errors';
import { useT } from '../texts';
import { FaceCheck, REVIEW_POLL_MS } from './lazy-face-check';

function Today({
  limitSatang,
  spentSatang,
  ceilingSatang,
  faceCheckFromSatang,
}: Limits): ReactNode {
  const t = useT();
  const used = limitSatang > 0 ? Math.min(100, (100 * spentSatang) / limitSatang) : 100;
  return (
    <Panel display="grid" gap={3}>
      <div>
        <Box color="muted">{t('limits.left')}</Box>
        <Box textStyle="amount">{formatBaht(Math.max(0, limitSatang - spentSatang))}</Box>
      </div>
      <Box aria-hidden h={2} bg="primarySoft" rounded="full" overflow="hidden">
        <Box h="full" bg="primary" style={{ width: `${used}%` }} />
      </Box>
      <DetailList
        rows={[
          { label: t('limits.spent'), value: formatBaht(spentSatang) },
          { label: t('limits.limit'), value: formatBaht(limitSatang) },
          { label: t('limits.ceiling'), value: formatBaht(ceilingSatang) },
        ]}
      />
      <Box textStyle="small" color="muted">
        {t('limits.explained', { from: formatBaht(faceCheckFromSatang) })}
      </Box>
    </Panel>
  );
}

export function LimitsScreen(): ReactNode {
  const t = useT();
  const [wantsMore, setWantsMore] = useState(false);
  const limits = useCall(getLimits, {}, { pollMs: wantsMore && REVIEW_POLL_MS });
  const form = useCallForm(setLimit, {
    defaultValues: { limitSatang: '' },
    keeps: ['limitSatang'],
    toInput: ({ limitSatang }) => ({
      limitSatang: limitSatang.trim() ? parseAmountOrZero(limitSatang) : null,
    }),
    refusals: { limitSatang: ['limit_too_high', 'face_check_needed'] },
    onFailure: (failure) => setWantsMore(careErrors.is(failure, 'face_check_needed')),
    onSuccess() {
      showToast('success', t('limits.saved'));
      setWantsMore(false);
      form.reset({ limitSatang: '' });
    },
  });

  return (
    <Screen
      title={t('limits.title')}
      footer={
        <Button type="submit" form="limit" disabled={form.isSending}>
          {t('limits.save')}
        </Button>
      }
    >
      <Loaded query={limits}>{(today) => <Today {...today} />}</Loaded>
      <Form id="limit" form={form}>
        <TextField
          label={t('limits.new')}
          hint={t('limits.hint')}
          inputMode="decimal"
          autoComplete="off"
          {...form.field('limitSatang', { invalid: t('limits.invalid') })}
        />
      </Form>
      {wantsMore && limits.data && (
        <FaceCheck standing={limits.data.face} why={t('limits.needsFace')} />
      )}
    </Screen>
  );
}

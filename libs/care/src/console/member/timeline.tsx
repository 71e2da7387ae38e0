import { Box, Stack } from '@chakra-ui/react';
import { refresh, request, usePagedCall } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { inquireNow } from '@krapao/payments/contract/finance';
import {
  type Column,
  DataTable,
  Dialog,
  Link,
  SmallButton,
  useAuditWords,
  useWhen,
} from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { Section, showError, showToast, TextAreaField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import {
  addNote,
  getMemberStanding,
  getTimeline,
  type TimelineItem,
} from '../../contract/member-page';
import { useT } from '../texts';
import { useAmountText } from '../use-amount-text';

function AskProvider({ paymentId }: { paymentId: string }): ReactNode {
  const t = useT();
  async function ask(): Promise<void> {
    const { receivedSatang } = await request(inquireNow, { paymentId });
    if (receivedSatang > 0)
      showToast('success', t('member.providerHas', { amount: formatBaht(receivedSatang) }));
    else showToast('warning', t('member.providerHasNothing'));
    await refresh(getTimeline, getMemberStanding);
  }
  return (
    <SmallButton onClick={() => ask().catch(showError)}>{t('member.askProvider')}</SmallButton>
  );
}

function NoteDialog({ memberId, onClose }: { memberId: string; onClose(): void }): ReactNode {
  const t = useT();
  const form = useCallForm(addNote, {
    defaultValues: { text: '' },
    toInput: ({ text }) => ({ memberId, text }),
    onSuccess: onClose,
  });
  return (
    <Dialog title={t('member.addNote')} submitLabel={t('save')} form={form} onClose={onClose}>
      <TextAreaField
        label={t('case.note')}
        hint={t('case.noteHint')}
        {...form.field('text', { required: true })}
      />
    </Dialog>
  );
}

export function Timeline({ memberId }: { memberId: string }): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const amountText = useAmountText();
  const { actionOf } = useAuditWords();
  const [isNoting, setNoting] = useState(false);
  const titleOf = ({ action, title }: TimelineItem): string =>
    action ? actionOf(action) : title[language];

  const columns: Column<TimelineItem>[] = [
    { header: t('fields.time'), text: ({ at }) => when(at), noWrap: true },
    { header: t('fields.kind'), text: ({ kind }) => t(`member.kinds.${kind}`), noWrap: true },
    {
      header: t('fields.what'),
      text: (item) => `${titleOf(item)} ${item.detail?.[language] ?? ''}`,
      cell: (item) => (
        <Box overflowWrap="anywhere">
          {titleOf(item)}
          <Box color="muted">{item.detail?.[language]}</Box>
        </Box>
      ),
    },
    {
      header: t('fields.reference'),
      text: ({ reference = '' }) => reference,
      cell: ({ kind, reference, paymentId }) => (
        <Stack gap={1} align="start">
          {kind === 'case' ? <Link to={`/cases/${reference}`}>{reference}</Link> : reference}
          {paymentId && <AskProvider paymentId={paymentId} />}
        </Stack>
      ),
    },
    {
      header: t('fields.amount'),
      align: 'end',
      noWrap: true,
      text: ({ asset, amount = 0 }) => (asset ? amountText(asset, amount) : ''),
    },
  ];

  return (
    <Section
      title={t('member.timeline')}
      action={<SmallButton onClick={() => setNoting(true)}>{t('member.addNote')}</SmallButton>}
    >
      <DataTable
        label={t('member.timeline')}
        query={usePagedCall(getTimeline, { memberId })}
        columns={columns}
        rowKey={({ key }) => key}
        empty={t('member.nothingYet')}
        drawing="clock"
      />
      {isNoting && <NoteDialog memberId={memberId} onClose={() => setNoting(false)} />}
    </Section>
  );
}

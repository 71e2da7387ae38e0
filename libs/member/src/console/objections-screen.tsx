import { Box, Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Dialog, Page, SmallButton, useWhen, type Column } from '@krapao/staff/console';
import { TextAreaField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import {
  decideObjection,
  listObjections,
  REASON_MAX_LENGTH,
  type Objection,
} from '../contract/support';
import { useT } from './texts';

interface Ruling {
  objection: Objection;
  allow: boolean;
}

function RulingDialog({ objection, allow, onClose }: Ruling & { onClose(): void }): ReactNode {
  const { recoveryId, kind, newMobile, name } = objection;
  const t = useT();
  const form = useCallForm(decideObjection, {
    defaultValues: { reason: '' },
    toInput: ({ reason }) => ({ recoveryId, allow, reason }),
    onSuccess: onClose,
  });
  const label = t(allow ? 'objections.allow' : 'objections.stop');
  return (
    <Dialog title={label} submitLabel={label} danger={allow} form={form} onClose={onClose}>
      <Box textStyle="strong">
        {name[useLanguage()]}: {t(`recovery.kinds.${kind}`, { mobile: newMobile ?? '' })}
      </Box>
      <TextAreaField
        label={t('dialog.reason')}
        hint={t('dialog.howChecked')}
        {...form.field('reason', { invalid: t('dialog.reasonRule', { max: REASON_MAX_LENGTH }) })}
      />
    </Dialog>
  );
}

export function ObjectionsScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const [ruling, setRuling] = useState<Ruling>();

  const columns: Column<Objection>[] = [
    { header: t('objections.askedAt'), text: ({ askedAt }) => when(askedAt), noWrap: true },
    { header: t('fields.id'), text: ({ memberId }) => memberId },
    { header: t('fields.name'), text: ({ name }) => name[language] },
    { header: t('fields.mobile'), text: ({ mobile }) => mobile },
    {
      header: t('objections.request'),
      text: ({ kind, newMobile }) => t(`recovery.kinds.${kind}`, { mobile: newMobile ?? '' }),
    },
    {
      header: t('objections.decision'),
      align: 'end',
      cell: (objection) => (
        <Flex justify="end" gap={2}>
          <SmallButton onClick={() => setRuling({ objection, allow: true })}>
            {t('objections.allow')}
          </SmallButton>
          <SmallButton variant="primary" onClick={() => setRuling({ objection, allow: false })}>
            {t('objections.stop')}
          </SmallButton>
        </Flex>
      ),
    },
  ];

  return (
    <Page title={t('objections.title')} description={t('objections.description')}>
      <DataTable
        label={t('objections.title')}
        query={useCall(listObjections, {})}
        columns={columns}
        rowKey={({ recoveryId }) => recoveryId}
        empty={t('objections.empty')}
        drawing="done"
      />
      {ruling && <RulingDialog {...ruling} onClose={() => setRuling(undefined)} />}
    </Page>
  );
}

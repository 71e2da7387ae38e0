import { useAction, usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Confirm, DataTable, SmallButton, useWhen } from '@krapao/staff/console';
import { Section } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { listStatements } from '../../contract';
import { removeStatement } from '../../contract/bank';
import { spanText } from '../overview/figure-text';
import { useT } from '../texts';

export function Statements(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const when = useWhen();
  const remove = useAction(removeStatement);
  const [removed, setRemoved] = useState<number>();
  return (
    <Section title={t('bank.statements')}>
      <DataTable
        label={t('bank.statements')}
        query={usePagedCall(listStatements, {})}
        empty={t('bank.noProof')}
        drawing="bank"
        rowKey={({ id }) => id}
        columns={[
          {
            header: t('range.label'),
            text: ({ firstDay, lastDay }) => spanText({ from: firstDay, to: lastDay }, language),
          },
          { header: t('bank.lines'), align: 'end', text: ({ lines }) => String(lines) },
          {
            header: t('bank.imported'),
            text: ({ importedAt, importedBy }) => `${when(importedAt)} · ${importedBy}`,
          },
          {
            header: t('actions'),
            align: 'end',
            cell: ({ id }) => (
              <SmallButton onClick={() => setRemoved(id)}>{t('bank.remove')}</SmallButton>
            ),
          },
        ]}
      />
      {removed && (
        <Confirm
          danger
          title={t('bank.remove')}
          submitLabel={t('bank.remove')}
          onSubmit={() => remove.mutateAsync({ id: removed })}
          onClose={() => setRemoved(undefined)}
        >
          {t('bank.removeHint')}
        </Confirm>
      )}
    </Section>
  );
}

import { Stack } from '@chakra-ui/react';
import { useCall, usePagedCall } from '@krapao/api-client';
import { ImportForm } from '@krapao/csv-import';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Page, SmallButton, useWhen } from '@krapao/staff/console';
import { formatHundredths } from '@krapao/thai';
import { Loaded, Panel } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import {
  AUDIENCE_IMPORT,
  type AudienceFilter,
  type AudienceRow,
  type Choices,
  countAudience,
  listAudiences,
} from '../../contract/audiences';
import { WithChoices } from '../parts/with-choices';
import { useT } from '../texts';
import { AudienceDialog, monthName } from './audience-dialog';

/** On request, since each count reads every member. */
function Count({ id }: { id: number }): ReactNode {
  const t = useT();
  const [asked, setAsked] = useState(false);
  const query = useCall(countAudience, { id }, { enabled: asked });
  if (!asked)
    return <SmallButton onClick={() => setAsked(true)}>{t('audiences.count')}</SmallButton>;
  return (
    <Loaded query={query} skeleton={<>…</>}>
      {({ members }) => members.toLocaleString('en')}
    </Loaded>
  );
}

function Audiences({ choices }: { choices: Choices }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const when = useWhen();
  const [open, setOpen] = useState<'filter' | 'import'>();

  function describe({ filter }: AudienceRow): string {
    if (!filter) return t('audiences.list');
    const { levels, minSpendSatang, maxSpendSatang, birthMonth, verified } = filter;
    const shown = {
      ...filter,
      levels: levels?.map((level) => choices.levels[level]?.name[language]).join(', '),
      minSpendSatang: minSpendSatang && formatHundredths(minSpendSatang),
      maxSpendSatang: maxSpendSatang && formatHundredths(maxSpendSatang),
      birthMonth: birthMonth && monthName(birthMonth, language),
      verified: verified === undefined ? undefined : t(verified ? 'yes' : 'no'),
    };
    const keys = (Object.keys(shown) as (keyof AudienceFilter)[]).filter(
      (key) => shown[key] !== undefined,
    );
    return keys.map((key) => `${t(`filter.${key}`)}: ${shown[key]}`).join(' · ') || t('everyone');
  }

  const actions = (
    <>
      <SmallButton
        aria-expanded={open === 'import'}
        onClick={() => setOpen(open === 'import' ? undefined : 'import')}
      >
        {t('audiences.import')}
      </SmallButton>
      <SmallButton variant="primary" onClick={() => setOpen('filter')}>
        {t('audiences.add')}
      </SmallButton>
    </>
  );
  return (
    <Page title={t('audiences.title')} description={t('audiences.description')} actions={actions}>
      {open === 'import' && (
        <Panel>
          <Stack gap={3}>
            {t('audiences.importHelp')}
            <ImportForm of={AUDIENCE_IMPORT} />
          </Stack>
        </Panel>
      )}
      <DataTable
        label={t('audiences.title')}
        query={usePagedCall(listAudiences, {})}
        empty={t('audiences.empty')}
        drawing="friends"
        rowKey={({ id }) => id}
        columns={[
          { header: t('name'), text: ({ name }) => name },
          { header: t('audiences.who'), text: describe },
          { header: t('audiences.saved'), text: ({ createdAt }) => when(createdAt), noWrap: true },
          { header: t('audiences.members'), align: 'end', cell: ({ id }) => <Count id={id} /> },
        ]}
      />
      {open === 'filter' && <AudienceDialog choices={choices} onClose={() => setOpen(undefined)} />}
    </Page>
  );
}

export function AudiencesScreen(): ReactNode {
  return <WithChoices>{(choices) => <Audiences choices={choices} />}</WithChoices>;
}

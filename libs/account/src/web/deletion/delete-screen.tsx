import { Box, Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { Button, ButtonLink, Loaded, Notice, Panel, Screen, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listDeletionBlockers } from '../../contract';
import { ExportRow } from '../export/export-row';
import { useT } from '../texts';
import { DELETE_FORM, DeleteForm } from './delete-form';

const CONSEQUENCES = ['erased', 'line', 'kept', 'again'] as const;

function Blockers({ blockers }: { blockers: CallOutput<typeof listDeletionBlockers> }): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <>
      <Notice tone="warning">{t('errors.deletion_blocked')}</Notice>
      {blockers.map(({ text, wayOut }) => (
        <Panel key={text.en} display="grid" gap={3}>
          <Box textStyle="strong">{text[language]}</Box>
          <ButtonLink to={wayOut.to} variant="secondary">
            {wayOut.label[language]}
          </ButtonLink>
        </Panel>
      ))}
    </>
  );
}

function Consequences(): ReactNode {
  const t = useT();
  return (
    <Section title={t('deletion.consequences')}>
      <Panel pb={0}>
        <Stack as="ul" gap={2} pl={5} listStyleType="disc">
          {CONSEQUENCES.map((name) => (
            <li key={name}>{t(`deletion.${name}`)}</li>
          ))}
        </Stack>
        <ExportRow />
      </Panel>
    </Section>
  );
}

export function DeleteScreen(): ReactNode {
  const t = useT();
  const blockers = useCall(listDeletionBlockers, {});
  const footer = blockers.data?.length === 0 && (
    <Button type="submit" form={DELETE_FORM} variant="danger">
      {t('deletion.action')}
    </Button>
  );
  return (
    <Screen title={t('deletion.title')} back="/other" footer={footer}>
      <Loaded query={blockers}>
        {(found) => (
          <>
            {found.length > 0 && <Blockers blockers={found} />}
            <Consequences />
            {found.length === 0 && <DeleteForm onBlocked={blockers.refetch} />}
          </>
        )}
      </Loaded>
    </Screen>
  );
}

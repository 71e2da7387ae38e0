import { Box, Grid, Stack } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { useWhen } from '@krapao/staff/console';
import { Badge, Panel } from '@krapao/ui';
import { Fragment, type ReactNode } from 'react';
import { fieldInWords, fieldsOf, type Field } from '../contract';
import type { CaseView } from '../contract/review';
import { StatusBadge } from './badges';
import { useT } from './texts';

export function Answers({ view: { kind, form, changed, version } }: { view: CaseView }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const wordsOf = (field: Field): string =>
    fieldInWords(field, form, language, (choice) => t(`choices.${choice}`));
  return (
    <Panel>
      <Grid
        as="dl"
        templateColumns="minmax(0, 2fr) minmax(0, 3fr)"
        overflowWrap="anywhere"
        columnGap={4}
        rowGap={1.5}
        textStyle="small"
      >
        {fieldsOf(kind)
          .filter((field) => wordsOf(field) || changed.includes(field))
          .map((field) => (
            <Fragment key={field}>
              <Box as="dt" color="muted">
                {t(`fields.${field}`)}
              </Box>
              <dd>
                {wordsOf(field)}{' '}
                {changed.includes(field) && (
                  <Badge tone="warning">
                    {t(version > 1 ? 'case.changed' : 'case.notAsRegistered')}
                  </Badge>
                )}
              </dd>
            </Fragment>
          ))}
      </Grid>
    </Panel>
  );
}

export function History({ history }: Pick<CaseView, 'history'>): ReactNode {
  const t = useT();
  const when = useWhen();
  if (history.length === 0) return null;
  return (
    <Panel>
      <Box as="h2" textStyle="strong" mb={2}>
        {t('case.history')}
      </Box>
      <Stack as="ol" gap={2} textStyle="small">
        {history.map(({ at, status, by, reason, corrections }, index) => (
          <li key={index}>
            <StatusBadge status={status} /> {when(at)} · {by ?? t('flags.expired')}
            <Box color="muted">{reason}</Box>
            {corrections.map((it) => (
              <Box key={it.field} color="muted">
                {t(`fields.${it.field}`)}: {it.reason}
              </Box>
            ))}
          </li>
        ))}
      </Stack>
    </Panel>
  );
}

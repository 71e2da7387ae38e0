import { Box, Grid, Stack } from '@chakra-ui/react';
import {
  DATE_ORDERS,
  SKIP,
  type FileColumn,
  type ImportLayout,
  type ReadingChoices,
} from '@krapao/csv';
import { useLanguage } from '@krapao/i18n';
import { Button, SelectField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from './texts';

interface ColumnChoicesProps {
  layout: ImportLayout;
  choices: ReadingChoices;
  onChange(choices: ReadingChoices): void;
}

const isUnknown = ({ takenFor, samples }: FileColumn): boolean =>
  !takenFor && samples.some(Boolean);

const samplesOf = ({ samples }: FileColumn): string => samples.map((one) => one || '–').join(' · ');

/** Shows how the server read a file, and takes another way to read it. */
export function ColumnChoices({ layout, choices, onChange }: ColumnChoicesProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { columns, fields, sheets, sheet = '' } = layout;
  const dates = columns.find((column) => column.dates)?.dates;
  const unknown = columns.filter(isUnknown);

  function take(taken: FileColumn[], key: string): void {
    const others = Object.entries(choices.columns ?? {}).filter(
      ([, one]) => key === SKIP || one !== key,
    );
    const chosen = taken.map(({ letter }) => [letter, key] as const);
    onChange({ ...choices, columns: Object.fromEntries([...others, ...chosen]) });
  }

  return (
    <Stack as="section" aria-label={t('columns.title')} gap={3}>
      <Box textStyle="strong">{t('columns.title')}</Box>
      <Grid
        templateColumns="repeat(auto-fill, minmax(min(15rem, 100%), 1fr))"
        gap={3}
        overflowWrap="anywhere"
      >
        {sheets.length > 1 && (
          <SelectField
            label={t('columns.sheet')}
            value={sheet}
            onChange={({ target }) => onChange({ sheet: target.value })}
          >
            {sheet === '' && <option value="">{t('columns.choose')}</option>}
            {sheets.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
        {columns.map((column) => (
          <SelectField
            key={column.letter}
            label={[column.letter, column.header].filter(Boolean).join(': ')}
            hint={samplesOf(column)}
            error={
              isUnknown(column) ? t('columns.unknown', { samples: samplesOf(column) }) : undefined
            }
            value={column.takenFor ?? ''}
            onChange={({ target }) => take([column], target.value)}
          >
            {!column.takenFor && <option value="">{t('columns.choose')}</option>}
            <option value={SKIP}>{t('columns.skip')}</option>
            {fields.map(({ key, name }) => (
              <option key={key} value={key}>
                {name[language]}
              </option>
            ))}
          </SelectField>
        ))}
        {dates && (
          <SelectField
            label={t('columns.dates')}
            value={dates}
            onChange={({ target }) =>
              onChange({ ...choices, dates: DATE_ORDERS.find((order) => order === target.value) })
            }
          >
            {DATE_ORDERS.map((order) => (
              <option key={order} value={order}>
                {t(`columns.${order}`)}
              </option>
            ))}
          </SelectField>
        )}
      </Grid>
      {unknown.length > 1 && (
        <Button variant="secondary" alignSelf="start" onClick={() => take(unknown, SKIP)}>
          {t('columns.skipAll', { total: unknown.length })}
        </Button>
      )}
    </Stack>
  );
}

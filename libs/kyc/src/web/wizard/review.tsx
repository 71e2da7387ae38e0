import { Box, Stack } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { Button, Panel, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { cleanForm, fieldInWords, PICTURE_FIELDS, type Field } from '../../contract';
import { useT } from '../texts';
import { useApplication, type Values } from './application';
import type { Step } from './steps';

export function Review({
  steps,
  onEdit,
}: {
  steps: Step[];
  onEdit(index: number): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const form = cleanForm(useApplication().kind, useFormContext<Values>().getValues());
  const wordsOf = (field: Field): string =>
    PICTURE_FIELDS.includes(field)
      ? t('taken')
      : fieldInWords(field, form, language, (choice) => t(`choices.${choice}`));

  return steps.map(
    ({ name, fields }, index) =>
      fields.length > 0 && (
        <Section
          key={name}
          title={t(`steps.${name}`)}
          action={
            <Button variant="plain" onClick={() => onEdit(index)}>
              {t('edit')}
            </Button>
          }
        >
          <Panel>
            <Stack as="dl" gap={2}>
              {fields.filter(wordsOf).map((field) => (
                <div key={field}>
                  <Box as="dt" textStyle="small" color="muted">
                    {t(`fields.${field}`)}
                  </Box>
                  <dd>{wordsOf(field)}</dd>
                </div>
              ))}
            </Stack>
          </Panel>
        </Section>
      ),
  );
}

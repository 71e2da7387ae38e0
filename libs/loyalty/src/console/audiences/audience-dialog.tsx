import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import type { Language } from '@krapao/protocol';
import { Dialog, FieldPair } from '@krapao/staff/console';
import { parseAmountOrZero, parseWhole } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { useWatch } from 'react-hook-form';
import {
  audienceFilter,
  type AudienceFilter,
  type Choices,
  countAudience,
  createAudience,
} from '../../contract/audiences';
import { NAME_LENGTH } from '../../contract/fields';
import { AnyOf, FigureField, OneOf, unlessEmpty, useOptions } from '../parts/fields';
import { useT } from '../texts';

export const DAY_FILTERS = [
  'boughtWithinDays',
  'lapsedDays',
  'joinedWithinDays',
  'joinedOverDays',
] as const;

const EMPTY = {
  levels: [] as string[],
  minSpendSatang: '',
  maxSpendSatang: '',
  boughtWithinDays: '',
  lapsedDays: '',
  joinedWithinDays: '',
  joinedOverDays: '',
  birthMonth: '',
  verified: '',
};

function filterOf(typed: typeof EMPTY): AudienceFilter {
  return {
    ...Object.fromEntries(DAY_FILTERS.map((key) => [key, unlessEmpty(typed[key], parseWhole)])),
    levels: typed.levels.length > 0 ? typed.levels.map(Number) : undefined,
    minSpendSatang: unlessEmpty(typed.minSpendSatang, parseAmountOrZero),
    maxSpendSatang: unlessEmpty(typed.maxSpendSatang, parseAmountOrZero),
    birthMonth: unlessEmpty(typed.birthMonth, parseWhole),
    verified: typed.verified ? typed.verified === 'yes' : undefined,
  };
}

export const monthName = (month: number, language: Language): string =>
  new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' }).format(
    Date.UTC(2000, month - 1),
  );

/** Counting reads every member, so it waits for a pause in the typing. */
function LiveCount({ filter }: { filter: AudienceFilter }): ReactNode {
  const t = useT();
  const typed = audienceFilter.safeParse(filter).success ? JSON.stringify(filter) : undefined;
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), 400);
    return () => clearTimeout(timer);
  }, [typed]);
  const input = { filter: JSON.parse(settled ?? '{}') as AudienceFilter };
  const { data } = useCall(countAudience, input, { enabled: Boolean(settled) });
  return (
    <Box role="status" textStyle="strong">
      {t('audiences.matching', {
        members: data && settled && settled === typed ? data.members.toLocaleString('en') : '…',
      })}
    </Box>
  );
}

export function AudienceDialog({
  choices,
  onClose,
}: {
  choices: Choices;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const optionsOf = useOptions();
  const form = useCallForm(createAudience, {
    defaultValues: { name: '', filter: EMPTY },
    toInput: ({ name, filter }) => ({ name, filter: filterOf(filter) }),
    onSuccess: onClose,
  });
  const typed = useWatch({ control: form.control, name: 'filter' });
  const months = Array.from({ length: 12 }, (_, index) => ({
    value: String(index + 1),
    label: monthName(index + 1, language),
  }));
  const answers = (['yes', 'no'] as const).map((value) => ({ value, label: t(value) }));
  return (
    <Dialog title={t('audiences.add')} submitLabel={t('save')} form={form} onClose={onClose}>
      <TextField label={t('name')} maxLength={NAME_LENGTH} {...form.field('name')} />
      <AnyOf name="filter.levels" label={t('filter.levels')} options={optionsOf(choices.levels)} />
      <FieldPair>
        {(['minSpendSatang', 'maxSpendSatang', ...DAY_FILTERS] as const).map((key) => (
          <FigureField key={key} name={`filter.${key}`} label={t(`filter.${key}`)} />
        ))}
        <OneOf
          name="filter.birthMonth"
          label={t('filter.birthMonth')}
          none={t('any')}
          options={months}
        />
        <OneOf
          name="filter.verified"
          label={t('filter.verified')}
          none={t('any')}
          options={answers}
        />
      </FieldPair>
      <LiveCount filter={filterOf(typed)} />
    </Dialog>
  );
}

import { chakra, Flex } from '@chakra-ui/react';
import { serverNow } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { Language } from '@krapao/protocol';
import { bangkokDay, BUDDHIST_ERA_OFFSET, parseDate } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { isInFuture } from '../../contract';
import { useT } from '../texts';

function inWords(date: string, language: Language): string {
  const [, month, day] = date.split('-');
  return new Date(date).toLocaleDateString(language === 'th' ? 'th-TH' : 'en-GB', {
    timeZone: 'UTC',
    year: 'numeric',
    month: month ? 'long' : undefined,
    day: day ? 'numeric' : undefined,
  });
}

function asTyped(date: string, language: Language): string {
  const [year, month, day] = date.split('-');
  return `${day}/${month}/${Number(year) + (language === 'th' ? BUDDHIST_ERA_OFFSET : 0)}`;
}

/** The form's `birthDate`. Typed as well as picked: a calendar knows no bare year, nor Buddhist ones. */
export function BirthDateField(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const now = serverNow();

  function check(text: string): string | undefined {
    if (!text.trim()) return t('birthDate.required');
    const date = parseDate(text);
    if (!date) return t('birthDate.invalid');
    return isInFuture(date, now) ? t('errors.birth_date_in_future') : undefined;
  }
  const { field, fieldState } = useController<{ birthDate: string }>({
    name: 'birthDate',
    rules: { validate: check },
  });
  const date = parseDate(field.value);

  const calendar = (
    <Flex
      position="relative"
      align="center"
      justify="center"
      boxSize={12}
      flexShrink={0}
      color="primary"
    >
      <CalendarDays size={22} aria-hidden />
      <chakra.input
        type="date"
        aria-label={t('birthDate.calendar')}
        max={bangkokDay(now)}
        value={date?.length === 10 ? date : ''}
        onChange={({ target }) => field.onChange(target.value && asTyped(target.value, language))}
        onClick={({ currentTarget }) => currentTarget.showPicker?.()}
        tabIndex={-1}
        position="absolute"
        inset={0}
        boxSize="full"
        opacity={0}
        cursor="pointer"
      />
    </Flex>
  );
  return (
    <TextField
      label={t('birthDate.label')}
      placeholder={t('birthDate.example')}
      // Read back in words, so that a swapped day and month is seen in time.
      hint={date ? inWords(date, language) : t('birthDate.hint')}
      error={fieldState.error?.message}
      autoComplete="off"
      end={calendar}
      {...field}
    />
  );
}

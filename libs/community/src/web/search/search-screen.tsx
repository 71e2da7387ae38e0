import { chakra } from '@chakra-ui/react';
import { request } from '@krapao/api-client';
import { errorText } from '@krapao/i18n';
import { Button, ChoiceField, Screen, showError, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import {
  communityErrors,
  findFriend,
  parseSearch,
  SEARCH_FORMATS,
  type SearchFormat,
} from '../../contract';
import { useLastFound } from '../store';
import { useT } from '../texts';
import { Found } from './found';

interface Fields {
  format: SearchFormat | null;
  text: string;
}

const FORM = 'friend-search-form';
const KEYBOARDS = { phone: 'tel', citizen_id: 'numeric', passport: 'text' } as const;

export function SearchScreen(): ReactNode {
  const t = useT();
  const { friend } = useLastFound();
  const { register, handleSubmit, setError, watch, formState } = useForm<Fields>({
    defaultValues: { format: 'phone', text: '' },
  });
  const format = watch('format') ?? 'phone';

  async function search({ text }: Fields): Promise<void> {
    useLastFound.setState({ friend: null });
    try {
      useLastFound.setState({ friend: await request(findFriend, { format, text }) });
    } catch (error) {
      const isAboutText = communityErrors.is(error, ...communityErrors.codes);
      if (isAboutText) setError('text', { message: await errorText(error) });
      else await showError(error);
    }
  }

  return (
    <Screen
      title={t('search.title')}
      back="/community"
      footer={
        <Button type="submit" form={FORM} disabled={formState.isSubmitting}>
          {t('search.action')}
        </Button>
      }
    >
      {friend && <Found key={friend.id} {...friend} />}
      <chakra.form id={FORM} onSubmit={handleSubmit(search)} noValidate display="grid" gap={4}>
        <ChoiceField
          label={t('search.format')}
          options={SEARCH_FORMATS.map((value) => ({ value, label: t(`search.${value}`) }))}
          stacked
          error={formState.errors.format?.message}
          {...register('format', { required: t('search.formatRequired') })}
        />
        <TextField
          label={t('search.text')}
          hint={t('search.hint')}
          inputMode={KEYBOARDS[format]}
          autoComplete="off"
          error={formState.errors.text?.message}
          {...register('text', {
            required: t('search.textRequired'),
            validate: (text) => parseSearch(format, text) !== null || t(`errors.${format}_invalid`),
          })}
        />
      </chakra.form>
    </Screen>
  );
}

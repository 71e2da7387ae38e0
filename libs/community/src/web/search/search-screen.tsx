import { request } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { Button, ChoiceField, Screen, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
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

const FORM = 'friend-search-form';
const KEYBOARDS = { phone: 'tel', citizen_id: 'numeric', passport: 'text' } as const;

export function SearchScreen(): ReactNode {
  const t = useT();
  const { friend } = useLastFound();
  const form = useCallForm(findFriend, {
    defaultValues: { format: 'phone' as SearchFormat, text: '' },
    toInput: (values) => values,
    refusals: { text: communityErrors.codes },
    async send(input) {
      useLastFound.setState({ friend: null });
      useLastFound.setState({ friend: await request(findFriend, input) });
    },
  });
  const format = form.watch('format');

  return (
    <Screen
      title={t('search.title')}
      back="/community"
      footer={
        <Button type="submit" form={FORM} disabled={form.isSending}>
          {t('search.action')}
        </Button>
      }
    >
      {friend && <Found key={friend.id} {...friend} />}
      <Form id={FORM} form={form}>
        <ChoiceField
          label={t('search.format')}
          options={SEARCH_FORMATS.map((value) => ({ value, label: t(`search.${value}`) }))}
          stacked
          {...form.field('format', { required: t('search.formatRequired') })}
        />
        <TextField
          label={t('search.text')}
          hint={t('search.hint')}
          inputMode={KEYBOARDS[format]}
          autoComplete="off"
          {...form.field('text', {
            required: t('search.textRequired'),
            check: (text) => parseSearch(format, text) === null && t(`errors.${format}_invalid`),
          })}
        />
      </Form>
    </Screen>
  );
}

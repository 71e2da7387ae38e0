import { useCall } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { BothLanguages, Dialog, useNavigate } from '@krapao/staff/console';
import { Loaded, SelectField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { type BroadcastView, getSendingTerms, LENGTHS, saveBroadcast } from '../../contract';
import { useT } from '../texts';
import { Preview } from './preview';

const BLANK = { th: '', en: '' };

export function ComposeDialog({
  draft,
  onClose,
}: {
  draft?: BroadcastView;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const terms = useCall(getSendingTerms, {});
  const {
    title = BLANK,
    body = BLANK,
    button = BLANK,
    link = '/products',
    audienceId,
  } = draft ?? {};
  const form = useCallForm(saveBroadcast, {
    defaultValues: { title, body, button, link, audienceId: String(audienceId ?? '') },
    edits: draft,
    toInput: (typed) => ({ ...typed, id: draft?.id, audienceId: Number(typed.audienceId) || null }),
    refusals: { link: ['page_unknown'], audienceId: ['audience_not_found'] },
    onSuccess: ({ id }) => (draft ? onClose() : navigate(`/messages/${id}`)),
  });
  const words = useWatch({ control: form.control, name: ['title', 'body', 'button'] });
  return (
    <Dialog
      title={t(draft ? 'messages.edit' : 'messages.add')}
      submitLabel={t('messages.save')}
      form={form}
      onClose={onClose}
    >
      <Loaded query={terms}>
        {({ audiences }) => (
          <SelectField label={t('messages.audience')} {...form.field('audienceId')}>
            <option value="">{t('messages.everyone')}</option>
            {audiences.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
      </Loaded>
      <BothLanguages
        name="title"
        label={t('messages.heading')}
        maxLength={LENGTHS.title}
        sideBySide
      />
      <BothLanguages
        name="body"
        label={t('messages.body')}
        maxLength={LENGTHS.body}
        multiline
        sideBySide
      />
      <BothLanguages
        name="button"
        label={t('messages.button')}
        maxLength={LENGTHS.button}
        sideBySide
      />
      <TextField
        label={t('messages.link')}
        hint={t('messages.linkHint')}
        {...form.field('link', { invalid: t('errors.page_unknown') })}
      />
      <Preview title={words[0]} body={words[1]} button={words[2]} />
    </Dialog>
  );
}

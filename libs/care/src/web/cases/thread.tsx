import { Box } from '@chakra-ui/react';
import { Form, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import type { Picture } from '@krapao/media/contract';
import { formatDateTime } from '@krapao/thai';
import { Button, Panel, TextAreaField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { addMessage, type CaseDetails, isActive, MESSAGE_MAX_LENGTH } from '../../contract';
import { useT } from '../texts';
import { Pictures, PicturesField } from './lazy-pictures';

function MessageForm({ caseId }: { caseId: string }): ReactNode {
  const t = useT();
  const [pictures, setPictures] = useState<Picture[]>([]);
  const form = useCallForm(addMessage, {
    defaultValues: { text: '' },
    keeps: ['text'],
    toInput: ({ text }) => ({ caseId, text, pictureIds: pictures.map(({ id }) => id) }),
    onSuccess() {
      setPictures([]);
      form.reset({ text: '' });
    },
  });
  return (
    <Form form={form}>
      <TextAreaField
        label={t('message.new')}
        hint={t('message.hint')}
        maxLength={MESSAGE_MAX_LENGTH}
        {...form.field('text', { required: t('message.required') })}
      />
      <PicturesField pictures={pictures} onChange={setPictures} />
      <Button type="submit" disabled={form.isSending}>
        {t('message.send')}
      </Button>
    </Form>
  );
}

export function Thread({ found }: { found: CaseDetails }): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <>
      {found.messages.map(({ id, from, text, pictures, at }) => (
        <Panel key={id} display="grid" gap={1} {...(from === 'me' ? { ms: 8 } : { me: 8 })}>
          <Box textStyle="small" color="muted">
            {t(`message.from.${from}`)} · {formatDateTime(at, language)}
          </Box>
          <Box whiteSpace="pre-line" overflowWrap="anywhere">
            {text}
          </Box>
          {pictures.length > 0 && <Pictures pictures={pictures} />}
        </Panel>
      ))}
      {isActive(found) && <MessageForm caseId={found.caseId} />}
    </>
  );
}

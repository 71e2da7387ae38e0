import { request } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { Button, showToast, TextAreaField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { editTranscript, MAX_TRANSCRIPT_CHARACTERS, type ShownJob } from '../../contract';
import { JobPanel } from '../job/job-panel';
import { useT } from '../texts';

export function Transcript({ job }: { job: ShownJob }): ReactNode {
  const t = useT();
  const form = useCallForm(editTranscript, {
    defaultValues: { text: job.text },
    keeps: ['text'],
    toInput: ({ text }) => ({ jobId: job.id, text }),
    onSuccess: () => showToast('success', t('saved')),
  });
  const text = form.watch('text');
  const correction =
    text.trim() === job.text.trim()
      ? undefined
      : { text, save: () => request(editTranscript, { jobId: job.id, text }) };
  return (
    <JobPanel job={job} correction={correction}>
      <Form form={form}>
        <TextAreaField
          label={t('transcript.text')}
          rows={10}
          maxLength={MAX_TRANSCRIPT_CHARACTERS}
          {...form.field('text', { required: true })}
        />
        {correction && <Button type="submit">{t('transcript.save')}</Button>}
      </Form>
    </JobPanel>
  );
}

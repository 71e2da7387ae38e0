import { useCall } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { Button, Loaded, Sheet, showToast, TextAreaField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getStanding, MAX_INSTRUCTIONS_CHARACTERS, savePreferences } from '../../../contract';
import { useT } from '../../texts';
import { useChatT } from '../texts';

function InstructionsForm({ saved, onSaved }: { saved: string; onSaved(): void }): ReactNode {
  const t = useChatT();
  const toolsT = useT();
  const form = useCallForm(savePreferences, {
    defaultValues: { instructions: saved },
    toInput: (values) => values,
    refusals: { instructions: ['forbidden_words'] },
    keeps: ['instructions'],
    onSuccess() {
      showToast('success', toolsT('saved'));
      onSaved();
    },
  });
  return (
    <Form form={form}>
      <TextAreaField
        label={t('instructions.label')}
        hint={t('instructions.hint', { max: MAX_INSTRUCTIONS_CHARACTERS })}
        placeholder={t('instructions.example')}
        rows={6}
        {...form.field('instructions')}
      />
      <Button type="submit">{t('save')}</Button>
    </Form>
  );
}

export function InstructionsSheet({ onClose }: { onClose(): void }): ReactNode {
  const t = useChatT();
  return (
    <Sheet title={t('instructions.title')} onClose={onClose}>
      <Loaded query={useCall(getStanding, {})}>
        {({ preferences: { instructions } }) => (
          <InstructionsForm key={instructions} saved={instructions} onSaved={onClose} />
        )}
      </Loaded>
    </Sheet>
  );
}

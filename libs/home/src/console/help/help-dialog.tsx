import { useAction } from '@krapao/api-client';
import { BothLanguages, Dialog } from '@krapao/staff/console';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { saveHelp, type HelpArticle } from '../../contract';
import { useT } from '../texts';

export function HelpDialog({
  article,
  onClose,
}: {
  article: Partial<HelpArticle>;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const save = useAction(saveHelp);
  const form = useForm<HelpArticle>({ defaultValues: article });
  const submit = form.handleSubmit((fields) => save.mutateAsync(fields).then(onClose));

  return (
    <Dialog
      title={t(article.id ? 'edit' : 'help.add')}
      submitLabel={t('save')}
      onSubmit={submit}
      onClose={onClose}
    >
      <FormProvider {...form}>
        <BothLanguages name="question" label={t('question')} maxLength={200} />
        <BothLanguages name="answer" label={t('help.answer')} maxLength={2000} multiline />
        <TextField
          type="number"
          label={t('help.position')}
          hint={t('help.positionHint')}
          error={form.formState.errors.position && t('help.positionHint')}
          {...form.register('position', {
            valueAsNumber: true,
            min: 0,
            max: 9999,
            validate: Number.isInteger,
          })}
        />
      </FormProvider>
    </Dialog>
  );
}

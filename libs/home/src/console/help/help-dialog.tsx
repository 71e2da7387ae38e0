import { useCallForm } from '@krapao/form';
import { BothLanguages, Dialog } from '@krapao/staff/console';
import { parseWhole } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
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
  const blank = { th: '', en: '' };
  const form = useCallForm(saveHelp, {
    edits: article,
    defaultValues: {
      question: blank,
      answer: blank,
      ...article,
      position: String(article.position ?? ''),
    },
    toInput: (values) => ({ ...values, position: parseWhole(values.position) }),
    onSuccess: onClose,
  });

  return (
    <Dialog
      title={t(article.id ? 'edit' : 'help.add')}
      submitLabel={t('save')}
      form={form}
      onClose={onClose}
    >
      <BothLanguages name="question" label={t('question')} maxLength={200} />
      <BothLanguages name="answer" label={t('help.answer')} maxLength={2000} multiline />
      <TextField
        type="number"
        label={t('help.position')}
        hint={t('help.positionHint')}
        {...form.field('position', { invalid: t('help.positionHint') })}
      />
    </Dialog>
  );
}

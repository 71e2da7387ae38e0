import { Form, useCallForm } from '@krapao/form';
import { Button, Sheet, showToast, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { nameFieldsOf, parseName, updateNames, type Names } from '../../contract';
import { useT } from '../texts';

interface NamesSheetProps {
  names: Names;
  isThai: boolean;
  onClose(): void;
}

export function NamesSheet({ names, isThai, onClose }: NamesSheetProps): ReactNode {
  const t = useT();
  const form = useCallForm(updateNames, {
    defaultValues: names,
    toInput: (typed) => typed,
    onSuccess() {
      showToast('success', t('names.saved'));
      onClose();
    },
  });

  return (
    <Sheet title={t('names.title')} onClose={onClose}>
      <Form form={form} gap={3}>
        {nameFieldsOf(isThai).map((field) => (
          <TextField
            key={field}
            label={t(`names.${field}`)}
            hint={!isThai && field === 'lastNameEn' ? t('names.optional') : undefined}
            autoComplete="off"
            autoCapitalize="words"
            spellCheck={false}
            {...form.field(field, {
              check: (text) =>
                parseName(field, text, isThai) === null &&
                t(field.endsWith('Th') ? 'names.notThai' : 'names.notEnglish'),
            })}
          />
        ))}
        <Button type="submit" mt={1} disabled={form.isSending}>
          {t('names.save')}
        </Button>
      </Form>
    </Sheet>
  );
}

import { chakra } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { Button, Sheet, showError, showToast, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { nameFieldsOf, parseName, updateNames, type Names } from '../../contract';
import { useT } from '../texts';

interface NamesSheetProps {
  names: Names;
  isThai: boolean;
  onClose(): void;
}

export function NamesSheet({ names, isThai, onClose }: NamesSheetProps): ReactNode {
  const t = useT();
  const update = useAction(updateNames);
  const { register, handleSubmit, formState } = useForm<Names>({ defaultValues: names });

  function saved(): void {
    showToast('success', t('names.saved'));
    onClose();
  }

  return (
    <Sheet title={t('names.title')} onClose={onClose}>
      <chakra.form
        onSubmit={handleSubmit((typed) => update.mutateAsync(typed).then(saved, showError))}
        noValidate
        display="grid"
        gap={3}
      >
        {nameFieldsOf(isThai).map((field) => (
          <TextField
            key={field}
            label={t(`names.${field}`)}
            hint={!isThai && field === 'lastNameEn' ? t('names.optional') : undefined}
            autoComplete="off"
            autoCapitalize="words"
            spellCheck={false}
            error={formState.errors[field]?.message}
            {...register(field, {
              validate: (text) =>
                parseName(field, text, isThai) !== null ||
                t(field.endsWith('Th') ? 'names.notThai' : 'names.notEnglish'),
            })}
          />
        ))}
        <Button type="submit" mt={1} disabled={formState.isSubmitting}>
          {t('names.save')}
        </Button>
      </chakra.form>
    </Sheet>
  );
}

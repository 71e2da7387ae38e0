import { chakra, Stack } from '@chakra-ui/react';
import { errorText } from '@krapao/i18n';
import { Refusal } from '@krapao/protocol';
import { Button, showError } from '@krapao/ui';
import type { FormEventHandler, ReactNode } from 'react';
import type { FieldValues, Path, UseFormSetError } from 'react-hook-form';

interface FormProps {
  /** The label of its button, which stays at the foot of the screen. */
  action: string;
  onSubmit: FormEventHandler;
  children: ReactNode;
}

export function Form({ action, onSubmit, children }: FormProps): ReactNode {
  return (
    <chakra.form
      onSubmit={onSubmit}
      noValidate
      display="flex"
      flexDirection="column"
      flex="1"
      gap={4}
    >
      {children}
      <Stack
        position="sticky"
        bottom={0}
        mt="auto"
        mx={-4}
        mb={-4}
        p={4}
        pb="calc({spacing.4} + {spacing.safeBottom})"
        bg="surface"
        borderTopWidth="1px"
        borderColor="line"
      >
        <Button type="submit">{action}</Button>
      </Stack>
    </chakra.form>
  );
}

/** Puts a refusal beside the field that its code names, and shows any other failure as a toast. */
export function showRefusalAtField<Fields extends FieldValues>(
  setError: UseFormSetError<Fields>,
  fields: Record<string, Path<Fields>>,
): (error: unknown) => Promise<void> {
  return async (error) => {
    const field = error instanceof Refusal ? fields[error.code] : undefined;
    if (field) setError(field, { message: await errorText(error) }, { shouldFocus: true });
    else await showError(error);
  };
}

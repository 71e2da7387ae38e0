import { Stack } from '@chakra-ui/react';
import { Form, type CallForm } from '@krapao/form';
import { Button } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';

interface ScreenFormProps<Values extends FieldValues> {
  /** The label of its button, which stays at the foot of the screen. */
  action: string;
  form: CallForm<Values>;
  children: ReactNode;
}

export function ScreenForm<Values extends FieldValues>({
  action,
  form,
  children,
}: ScreenFormProps<Values>): ReactNode {
  return (
    <Form form={form} flex="1">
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
    </Form>
  );
}

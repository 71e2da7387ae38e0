import { Form, type CallForm } from '@krapao/form';
import { Button, ScreenFooter } from '@krapao/ui';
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
      <ScreenFooter mt="auto" mx={-4} mb={-4}>
        <Button type="submit">{action}</Button>
      </ScreenFooter>
    </Form>
  );
}

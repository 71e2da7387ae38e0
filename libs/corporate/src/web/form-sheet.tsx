import { Form, FormFailure, type CallForm } from '@krapao/form';
import { Button, Sheet } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';

interface FormSheetProps<Values extends FieldValues> {
  title: string;
  submitLabel: string;
  danger?: boolean;
  form: CallForm<Values>;
  onClose(): void;
  /** Under the button. */
  after?: ReactNode;
  children: ReactNode;
}

export function FormSheet<Values extends FieldValues>({
  title,
  form,
  onClose,
  ...props
}: FormSheetProps<Values>): ReactNode {
  return (
    <Sheet title={title} onClose={onClose}>
      <Form form={form} gap={3}>
        {props.children}
        <FormFailure form={form} />
        <Button type="submit" variant={props.danger ? 'danger' : 'primary'}>
          {props.submitLabel}
        </Button>
        {props.after}
      </Form>
    </Sheet>
  );
}

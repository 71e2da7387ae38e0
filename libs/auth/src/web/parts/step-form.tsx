import { Box } from '@chakra-ui/react';
import { Form, type CallForm } from '@krapao/form';
import { Button } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';

export function StepTitle({ title, text }: { title: string; text?: string }): ReactNode {
  return (
    <Box>
      <Box as="h2" textStyle="title">
        {title}
      </Box>
      {text && <Box color="muted">{text}</Box>}
    </Box>
  );
}

interface StepFormProps<Values extends FieldValues> {
  form: CallForm<Values>;
  submitLabel: string;
  children: ReactNode;
}

/** One step of a flow, with its button at the foot of the screen. */
export function StepForm<Values extends FieldValues>({
  form,
  submitLabel,
  children,
}: StepFormProps<Values>): ReactNode {
  return (
    <Form form={form} flex="1" pb="safeBottom">
      {children}
      <Button type="submit" disabled={form.isSending} mt="auto">
        {submitLabel}
      </Button>
    </Form>
  );
}

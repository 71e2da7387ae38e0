import { Flex, Stack } from '@chakra-ui/react';
import { Form, FormFailure, type CallForm } from '@krapao/form';
import { useErrorText } from '@krapao/i18n';
import { Button, Notice, Sheet } from '@krapao/ui';
import { useMutation } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useT } from '../texts';

interface DialogProps {
  title: string;
  submitLabel: string;
  danger?: boolean;
  onClose(): void;
  children: ReactNode;
}

function Buttons({
  of: { submitLabel, danger, onClose },
  ...button
}: { of: DialogProps } & ComponentProps<typeof Button>): ReactNode {
  const t = useT();
  return (
    <Flex justify="end" wrap="wrap" gap={2}>
      <Button variant="plain" px={4} onClick={onClose}>
        {t('cancel')}
      </Button>
      <Button variant={danger ? 'danger' : 'primary'} {...button}>
        {submitLabel}
      </Button>
    </Flex>
  );
}

/** A `useCallForm` in a dialog. Render it to open it, and stop when it has been saved. */
export function Dialog<Values extends FieldValues>({
  form,
  ...props
}: DialogProps & { form: CallForm<Values> }): ReactNode {
  return (
    <Sheet title={props.title} onClose={props.onClose}>
      <Form form={form}>
        {props.children}
        <FormFailure form={form} />
        <Buttons of={props} type="submit" aria-busy={form.isSending} />
      </Form>
    </Sheet>
  );
}

/** A question with no fields. It closes by itself once `onSubmit` has succeeded. */
export function Confirm({
  onSubmit,
  ...props
}: DialogProps & { onSubmit(): Promise<unknown> }): ReactNode {
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => onSubmit().then(props.onClose),
  });
  return (
    <Sheet title={props.title} onClose={props.onClose}>
      <Stack gap={4}>
        <div>{props.children}</div>
        <Notice tone="danger">{useErrorText(error)}</Notice>
        <Buttons of={props} aria-busy={isPending} onClick={() => isPending || mutate()} />
      </Stack>
    </Sheet>
  );
}

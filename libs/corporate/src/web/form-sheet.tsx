import { chakra } from '@chakra-ui/react';
import { useErrorText } from '@krapao/i18n';
import { Button, Notice, Sheet } from '@krapao/ui';
import type { ReactNode, SyntheticEvent } from 'react';

interface FormSheetProps {
  title: string;
  submitLabel: string;
  danger?: boolean;
  /** What the form sends. Its refusal is shown here. */
  action: { error: unknown; isPending: boolean };
  onSubmit(): void;
  onClose(): void;
  /** Under the button. */
  after?: ReactNode;
  children: ReactNode;
}

export function FormSheet({
  title,
  action,
  onSubmit,
  onClose,
  ...props
}: FormSheetProps): ReactNode {
  const problem = useErrorText(action.error);
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!action.isPending) onSubmit();
  }
  return (
    <Sheet title={title} onClose={onClose}>
      <chakra.form onSubmit={submit} noValidate display="grid" gap={3}>
        {props.children}
        <Notice tone="danger">{problem}</Notice>
        <Button type="submit" variant={props.danger ? 'danger' : 'primary'}>
          {props.submitLabel}
        </Button>
        {props.after}
      </chakra.form>
    </Sheet>
  );
}

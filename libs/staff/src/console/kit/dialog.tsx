import { chakra, Flex, Stack } from '@chakra-ui/react';
import { useErrorText } from '@krapao/i18n';
import { Button, Notice, Sheet } from '@krapao/ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { useT } from '../texts';

interface DialogProps {
  title: string;
  submitLabel: string;
  danger?: boolean;
  /** Such as react-hook-form's `handleSubmit(save)`. What it rejects with is shown in the dialog. */
  onSubmit(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** A form in a dialog. Render it to open it, and stop when it has been saved. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, submitLabel, danger, onSubmit, onClose, children } = props;
  const t = useT();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setError(undefined);
    await onSubmit().catch(setError);
    setBusy(false);
  }

  return (
    <Sheet title={title} onClose={onClose}>
      <chakra.form noValidate onSubmit={submit}>
        <Stack gap={4}>
          {children}
          <Notice tone="danger">{useErrorText(error)}</Notice>
          <Flex justify="end" gap={2}>
            <Button variant="plain" px={4} onClick={onClose}>
              {t('cancel')}
            </Button>
            <Button type="submit" variant={danger ? 'danger' : 'primary'} aria-busy={busy}>
              {submitLabel}
            </Button>
          </Flex>
        </Stack>
      </chakra.form>
    </Sheet>
  );
}

/** A question with no fields. It closes by itself once `onSubmit` has succeeded. */
export function Confirm({ onSubmit, children, ...props }: DialogProps): ReactNode {
  return (
    <Dialog {...props} onSubmit={() => onSubmit().then(props.onClose)}>
      <div>{children}</div>
    </Dialog>
  );
}

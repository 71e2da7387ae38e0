import { Box, chakra } from '@chakra-ui/react';
import { Button } from '@krapao/ui';
import { useState, type FormEvent, type ReactNode } from 'react';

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

interface StepFormProps {
  submitLabel: string;
  /** Shows its own failures. The form cannot be sent again until it settles. */
  onSubmit(): Promise<unknown>;
  children: ReactNode;
}

/** One step of a flow, with its button at the foot of the screen. */
export function StepForm({ submitLabel, onSubmit, children }: StepFormProps): ReactNode {
  const [busy, setBusy] = useState(false);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    await onSubmit().finally(() => setBusy(false));
  }

  return (
    <chakra.form
      onSubmit={submit}
      noValidate
      display="flex"
      flexDirection="column"
      flex="1"
      gap={4}
      pb="safeBottom"
    >
      {children}
      <Button type="submit" disabled={busy} mt="auto">
        {submitLabel}
      </Button>
    </chakra.form>
  );
}

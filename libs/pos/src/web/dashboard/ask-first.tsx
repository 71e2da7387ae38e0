import { Box, Stack } from '@chakra-ui/react';
import { Button, Sheet, showError } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts';

interface AskFirstProps {
  action: string;
  warning: string;
  onConfirm(): Promise<unknown>;
}

export function ConfirmSheet({
  title,
  action,
  warning,
  onConfirm,
  onClose,
}: AskFirstProps & { title: string; onClose(): void }): ReactNode {
  return (
    <Sheet title={title} onClose={onClose}>
      <Stack gap={4}>
        <Box>{warning}</Box>
        <Button variant="danger" onClick={() => onConfirm().then(onClose, showError)}>
          {action}
        </Button>
      </Stack>
    </Sheet>
  );
}

/** A button for what cannot be undone. */
export function AskFirst({ action, ...props }: AskFirstProps): ReactNode {
  const t = useT();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="plain" color="danger" onClick={() => setAsking(true)}>
        {action}
      </Button>
      {asking && (
        <ConfirmSheet
          {...props}
          title={action}
          action={t('confirm')}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

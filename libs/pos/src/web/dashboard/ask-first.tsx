import { Box, Stack } from '@chakra-ui/react';
import { Button, Sheet, showError } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useT } from '../texts';

interface AskFirstProps {
  action: string;
  warning: string;
  onConfirm(): Promise<unknown>;
}

/** A button for what cannot be undone. */
export function AskFirst({ action, warning, onConfirm }: AskFirstProps): ReactNode {
  const t = useT();
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button variant="plain" color="danger" onClick={() => setAsking(true)}>
        {action}
      </Button>
      {asking && (
        <Sheet title={action} onClose={close}>
          <Stack gap={4}>
            <Box>{warning}</Box>
            <Button variant="danger" onClick={() => onConfirm().then(close, showError)}>
              {t('confirm')}
            </Button>
          </Stack>
        </Sheet>
      )}
    </>
  );
}

import { Stack } from '@chakra-ui/react';
import { useErrorText } from '@krapao/i18n';
import { Button, Notice, Sheet } from '@krapao/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useT } from '../texts';

interface DeleteSheetProps {
  title: string;
  warning: string;
  onDelete(): Promise<unknown>;
  onClose(): void;
}

export function DeleteSheet({ title, warning, onDelete, onClose }: DeleteSheetProps): ReactNode {
  const t = useT();
  const { error, isPending, mutate } = useMutation({ mutationFn: onDelete, onSuccess: onClose });
  const cause = useErrorText(error);
  return (
    <Sheet title={title} onClose={onClose}>
      <Stack gap={4}>
        <p>{warning}</p>
        <Notice tone="danger">{cause && t('deleteFailed', { cause })}</Notice>
        <Button variant="danger" disabled={isPending} onClick={() => mutate()}>
          {t('delete')}
        </Button>
      </Stack>
    </Sheet>
  );
}

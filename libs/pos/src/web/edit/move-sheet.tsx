import { Box } from '@chakra-ui/react';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { Button, Sheet } from '@krapao/ui';
import type { ReactNode } from 'react';
import { formatPosition, moveStore, parsePosition, type StoreView } from '../../contract';
import { useT } from '../texts';
import { PositionField } from './position-field';

export function MoveSheet({ store, onClose }: { store: StoreView; onClose(): void }): ReactNode {
  const t = useT();
  const form = useCallForm(moveStore, {
    defaultValues: { position: formatPosition(store.position) },
    toInput: ({ position }) => ({ storeId: store.storeId, position: parsePosition(position) }),
    onSuccess: onClose,
  });
  return (
    <Sheet title={t('about.move')} onClose={onClose}>
      <Form form={form}>
        <Box color="muted">{t('about.area', { metres: store.areaMetres })}</Box>
        <PositionField />
        <FormFailure form={form} />
        <Button type="submit">{t('save')}</Button>
      </Form>
    </Sheet>
  );
}

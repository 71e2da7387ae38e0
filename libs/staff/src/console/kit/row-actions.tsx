import { Flex } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useT } from '../texts';
import { Confirm } from './dialog';
import { SmallButton } from './small-button';

interface RowActionsProps {
  name: string;
  onEdit(): void;
  onDelete(): Promise<unknown>;
}

export function RowActions({ name, onEdit, onDelete }: RowActionsProps): ReactNode {
  const t = useT();
  const [asking, setAsking] = useState(false);
  return (
    <Flex gap={2} justify="end">
      <SmallButton onClick={onEdit}>{t('kit.edit')}</SmallButton>
      <SmallButton variant="plain" color="danger" onClick={() => setAsking(true)}>
        {t('kit.delete')}
      </SmallButton>
      {asking && (
        <Confirm
          danger
          title={t('kit.delete')}
          submitLabel={t('kit.delete')}
          onSubmit={onDelete}
          onClose={() => setAsking(false)}
        >
          {t('kit.deleteQuestion', { name })}
        </Confirm>
      )}
    </Flex>
  );
}

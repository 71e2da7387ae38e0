import { Flex } from '@chakra-ui/react';
import { Confirm, SmallButton } from '@krapao/staff/console';
import { useState, type ReactNode } from 'react';
import { useT } from './texts';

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
      <SmallButton onClick={onEdit}>{t('edit')}</SmallButton>
      <SmallButton variant="plain" color="danger" onClick={() => setAsking(true)}>
        {t('delete')}
      </SmallButton>
      {asking && (
        <Confirm
          danger
          title={t('delete')}
          submitLabel={t('delete')}
          onSubmit={onDelete}
          onClose={() => setAsking(false)}
        >
          {t('deleteQuestion', { name })}
        </Confirm>
      )}
    </Flex>
  );
}

import { useSurroundingForm } from '@krapao/form';
import { ChoiceField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { corpRole, type CorpRole } from '../../contract/fields';
import { useT } from '../texts';

export function RoleField(): ReactNode {
  const t = useT();
  const form = useSurroundingForm<{ corpRole: CorpRole }>();
  return (
    <ChoiceField
      label={t('role.label')}
      options={corpRole.options.map((role) => ({ value: role, label: t(`role.${role}`) }))}
      {...form.field('corpRole')}
    />
  );
}

import { ChoiceField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { corpRole, type CorpRole } from '../../contract/fields';
import { useT } from '../texts';

export function RoleField({
  value,
  onChange,
}: {
  value: CorpRole;
  onChange(role: CorpRole): void;
}): ReactNode {
  const t = useT();
  return (
    <ChoiceField
      name="role"
      label={t('role.label')}
      options={corpRole.options.map((role) => ({ value: role, label: t(`role.${role}`) }))}
      value={value}
      onChange={({ target }) => onChange(corpRole.parse(target.value))}
    />
  );
}

import { useAction } from '@krapao/api-client';
import { parseMobile } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import type { CorpRole } from '../../contract/fields';
import { invite } from '../../contract/people';
import { FormSheet } from '../form-sheet';
import { useT } from '../texts';
import { RoleField } from './role-field';
import { useCapField } from './use-cap-field';

export function InviteSheet({
  defaultCap,
  onClose,
}: {
  defaultCap: number;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const action = useAction(invite);
  const cap = useCapField(null, defaultCap);
  const [corpRole, setRole] = useState<CorpRole>('user');
  const [typed, setTyped] = useState('');
  const [isInvalid, setInvalid] = useState(false);

  function onSubmit(): void {
    const mobile = parseMobile(typed);
    const capHundredths = cap.read();
    setInvalid(!mobile);
    if (!mobile || capHundredths === undefined) return;
    action.mutate({ mobile, corpRole, capHundredths }, { onSuccess: onClose });
  }

  return (
    <FormSheet
      title={t('invite.byMobile')}
      submitLabel={t('invite.send')}
      action={action}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      <TextField
        type="tel"
        label={t('invite.mobile')}
        hint={t('invite.mobileHint')}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        error={isInvalid ? t('invite.mobileInvalid') : undefined}
      />
      <RoleField value={corpRole} onChange={setRole} />
      {cap.field}
    </FormSheet>
  );
}

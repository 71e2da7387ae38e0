import { Stack } from '@chakra-ui/react';
import { Button, Sheet, showToast, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useAbsoluteLink } from '../kit/links';
import { useT } from '../texts';

interface InvitationSheetProps {
  invitation: string;
  onClose(): void;
}

export function InvitationSheet({ invitation, onClose }: InvitationSheetProps): ReactNode {
  const t = useT();
  const link = useAbsoluteLink(`/enrol#${invitation}`);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      showToast('success', t('accounts.copied'));
    } catch {
      showToast('warning', t('accounts.copyFailed'));
    }
  }

  return (
    <Sheet title={t('accounts.invitation')} onClose={onClose}>
      <Stack gap={4}>
        <TextField
          label={t('accounts.link')}
          hint={t('accounts.linkHint')}
          value={link}
          readOnly
          onFocus={({ target }) => target.select()}
        />
        <Button onClick={copy}>{t('accounts.copy')}</Button>
      </Stack>
    </Sheet>
  );
}

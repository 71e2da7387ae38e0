import { request } from '@krapao/api-client';
import { logout } from '@krapao/member/contract';
import { Button, useNavigate } from '@krapao/ui';
import { LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { leaveSession } from '../leave-session';
import { useT } from '../texts';

const PATIENCE_MS = 2000;

export function LogOutButton(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const [leaving, setLeaving] = useState(false);

  async function logOut(): Promise<void> {
    setLeaving(true);
    // Without a network the device still forgets the token, and the server lets it idle out.
    await Promise.race([
      request(logout, {}, { background: true }).catch(() => undefined),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
    ]);
    leaveSession(navigate, '/login');
  }

  return (
    <Button variant="secondary" disabled={leaving} onClick={logOut}>
      <LogOut size={20} aria-hidden />
      {t('settings.logOut')}
    </Button>
  );
}

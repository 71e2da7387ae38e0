import type { AppLink } from '@krapao/protocol';
import { Navigate } from '@krapao/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { forgetJoining } from './store';

/** Leaves the guest's screens once there is a session, and drops what was typed on them. */
export function GoOn({ to }: { to: AppLink | undefined }): ReactNode {
  const [destination] = useState(to ?? '/home');
  useEffect(forgetJoining, []);
  return <Navigate to={destination} replace />;
}

import { Navigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useT } from '../texts';
import { EntryScreen } from './entry-screen';

export function DetailScreen(): ReactNode {
  const t = useT();
  const id = useSearchParams()[0].get('id');
  if (!id) return <Navigate to="/report_point" replace />;
  return <EntryScreen title={t('entry.title')} back="/report_point" id={id} />;
}

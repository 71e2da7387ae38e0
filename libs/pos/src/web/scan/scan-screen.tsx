import { request } from '@krapao/api-client';
import { useAppConfig } from '@krapao/frame';
import { useErrorText } from '@krapao/i18n';
import { isInLine, scanWithLine } from '@krapao/line';
import type { AppLink } from '@krapao/protocol';
import {
  Button,
  ButtonLink,
  EmptyState,
  Scanner,
  Screen,
  showToast,
  useNavigate,
} from '@krapao/ui';
import { useMutation } from '@tanstack/react-query';
import { ScanLine, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { lookUpQr, posErrors } from '../../contract';
import { useT } from '../texts';
import { readScanned } from './read-scanned';

async function routeFor(text: string, liffId: string): Promise<AppLink> {
  const scanned = readScanned(text, liffId);
  if (!scanned) throw posErrors.refusal('qr_unreadable');
  if ('route' in scanned) return scanned.route;
  const { code } = await request(lookUpQr, scanned);
  return `/scan_qr_confirm?qr=${code}`;
}

export function ScanScreen(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const { liffId } = useAppConfig().line;
  const follow = useMutation({
    mutationFn: (text: string) => routeFor(text, liffId),
    onSuccess: (route) => navigate(route),
  });
  const problem = useErrorText(follow.error);

  async function openLineScanner(): Promise<void> {
    const result = await scanWithLine();
    if (result === 'unavailable') showToast('info', t('scan.noLineScanner'));
    else if (result.value) follow.mutate(result.value);
  }

  return (
    <Screen title={t('scan.title')} back={false}>
      {problem && (
        <div role="alert">
          <EmptyState drawing="qr" title={t('scan.refused')} text={problem}>
            <Button onClick={follow.reset}>{t('scan.again')}</Button>
          </EmptyState>
        </div>
      )}
      {follow.isIdle && (
        <>
          <Scanner bills onRead={follow.mutate} />
          {isInLine() && (
            <Button variant="secondary" onClick={openLineScanner}>
              <ScanLine size={20} aria-hidden />
              {t('scan.withLine')}
            </Button>
          )}
          <ButtonLink to="/report_mypos" variant="plain">
            <Store size={20} aria-hidden />
            {t('scan.receive')}
          </ButtonLink>
        </>
      )}
    </Screen>
  );
}

import { request } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { Button, ButtonLink, EmptyState, LanguageSwitch, Notice, Screen } from '@krapao/ui';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { beginLiveness } from '../../contract';
import { useT } from '../texts';
import { Turns } from './turns';
import { useSubWindow } from './use-sub-window';

/** The link is spent by the tap on Start, so that a chat's preview of it spends nothing. */
export function LivenessScreen(): ReactNode {
  const t = useT();
  const { subWindow } = useSubWindow();
  const linked = useLocation().hash.slice(1, 101);
  const [done, setDone] = useState(false);
  const begin = useMutation({
    async mutationFn() {
      const { token = '' }: { token?: string } = subWindow.isChild
        ? await subWindow.getAppData()
        : { token: linked };
      return request(beginLiveness, { token });
    },
  });
  const errorText = useErrorText(begin.error);

  function finish(): void {
    setDone(true);
    // The turns are on the server, whether or not the parent is still there to hear.
    if (subWindow.isChild) subWindow.submit().catch(() => undefined);
  }

  function content(): ReactNode {
    if (done) return <Notice tone="success">{t('liveness.goBack')}</Notice>;
    if (begin.data) return <Turns {...begin.data} onDone={finish} />;
    if (!linked && !subWindow.isChild) {
      return (
        <EmptyState drawing="face" title={t('liveness.noLink')} text={t('liveness.noLinkText')}>
          <ButtonLink to="/kyc" reloadDocument>
            {t('title')}
          </ButtonLink>
        </EmptyState>
      );
    }
    return (
      <>
        <p>{t('liveness.intro')}</p>
        <Notice tone="warning">{t('liveness.ownOnly')}</Notice>
        <Notice tone="danger">{errorText}</Notice>
        <Button disabled={begin.isPending} onClick={() => begin.mutate()}>
          {t('liveness.start')}
        </Button>
      </>
    );
  }

  return (
    <Screen title={t('steps.liveness')} back={false} action={<LanguageSwitch />}>
      {content()}
    </Screen>
  );
}

import { Stack } from '@chakra-ui/react';
import { refresh, useAction } from '@krapao/api-client';
import { useLinks } from '@krapao/member/web';
import { Button, ButtonLink, Notice, OutsideLink, showError, useNavigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getStanding, isSentBack, reverify, type Standing } from '../../contract';
import { formRouteOf } from '../form-route';
import { useT } from '../texts';

export function NextStep({ standing }: { standing: Standing }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const { support } = useLinks();
  const again = useAction(reverify);
  const { status, kind } = standing;

  async function verifyAgain(): Promise<void> {
    await again.mutateAsync({});
    // The wizard would turn away a member whose standing still shows no draft.
    await refresh(getStanding);
    await navigate(formRouteOf({ ...standing, hasDraft: true }), { replace: true });
  }

  const againButton = (
    <Button disabled={again.isPending} onClick={() => verifyAgain().catch(showError)}>
      {t('next.reverify')}
    </Button>
  );

  if (isSentBack(status))
    return (
      <ButtonLink to={formRouteOf(standing)} replace>
        {t('next.correct')}
      </ButtonLink>
    );
  if (status === 'success' && standing.awaitsProof)
    return (
      <Stack gap={2}>
        <Notice tone="warning">{t('next.proofText')}</Notice>
        {againButton}
      </Stack>
    );
  if (status === 'success' && kind === 'citizen')
    return <ButtonLink to="/gcard">{t('next.card')}</ButtonLink>;
  if (status === 'riskChange') return againButton;
  if (status === 'fail-contact' || status === 'terminate')
    return support ? (
      <OutsideLink href={support}>{t('next.support')}</OutsideLink>
    ) : (
      <ButtonLink to="/help">{t('next.support')}</ButtonLink>
    );
  return <ButtonLink to="/home">{t('next.home')}</ButtonLink>;
}

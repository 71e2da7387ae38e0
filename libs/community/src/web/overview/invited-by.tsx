import { useAction, useCall } from '@krapao/api-client';
import { useErrorText, useLanguage } from '@krapao/i18n';
import { Button, ButtonLink, Notice, Panel, Skeleton } from '@krapao/ui';
import type { ReactNode } from 'react';
import { checkCode, joinCommunity } from '../../contract';
import { useT } from '../texts';

/** The question that an invitation's link puts to someone who is a member already. */
export function InvitedBy({ promotionCode }: { promotionCode: string }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { data: sender, error } = useCall(checkCode, { promotionCode });
  const join = useAction(joinCommunity);
  const problem = useErrorText(join.error ?? error);
  if (!sender) return problem ? <Notice tone="warning">{problem}</Notice> : <Skeleton h="180px" />;

  const name = sender.name[language];
  return (
    <Panel display="grid" gap={3}>
      <strong>{t('join.invited', { name })}</strong>
      <p>{t('join.question', { name })}</p>
      <Notice tone="danger">{problem}</Notice>
      <Button
        disabled={join.isPending || join.isSuccess}
        onClick={() => join.mutate({ promotionCode })}
      >
        {t('join.confirm')}
      </Button>
      <ButtonLink to="/home" replace variant="plain">
        {t('join.notNow')}
      </ButtonLink>
    </Panel>
  );
}

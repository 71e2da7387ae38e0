import { FullPage } from '@krapao/frame';
import { logInToLineAgain } from '@krapao/line';
import { Button, EmptyState, LanguageSwitch } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import type { StartProblem } from './start-up';

export function StartFailure({ problem }: { problem: StartProblem }): ReactNode {
  const t = useT();
  // A reload would keep the token that is the trouble.
  const needsNewLogin = problem === 'revoked' || problem === 'expired' || problem === 'clock';
  return (
    <FullPage title={t('failed')}>
      <EmptyState drawing="trouble" title={t('failed')} text={t(`problems.${problem}`)}>
        <Button onClick={needsNewLogin ? logInToLineAgain : () => location.reload()}>
          {t(problem === 'revoked' ? 'logInAgain' : 'retry')}
        </Button>
        <LanguageSwitch />
      </EmptyState>
    </FullPage>
  );
}

import { useEffect, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useJoining } from '../store';
import type { Kind } from './details';
import { NewcomersOnly } from './newcomers-only';
import { RegisterFlow } from './register-flow';

function AfterTerms({ kind }: { kind: Kind }): ReactNode {
  const { search } = useLocation();
  const acceptsTerms = useJoining((joining) => joining.acceptsTerms);
  useEffect(() => void useJoining.setState({ kind }), [kind]);
  return acceptsTerms ? (
    <RegisterFlow kind={kind} />
  ) : (
    <Navigate to={`/register_main${search}`} replace />
  );
}

export function CitizenScreen(): ReactNode {
  return (
    <NewcomersOnly>
      <AfterTerms kind="citizen" />
    </NewcomersOnly>
  );
}

export function ForeignerScreen(): ReactNode {
  return (
    <NewcomersOnly>
      <AfterTerms kind="passport" />
    </NewcomersOnly>
  );
}

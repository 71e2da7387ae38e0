import { lazyScreen, withSearch } from '@krapao/frame';
import { Navigate } from '@krapao/ui';
import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useJoining } from '../store';
import type { Kind } from './details';
import { NewcomersOnly } from './newcomers-only';

// A member who opens these routes is sent on, and need not load the form.
const FLOWS = {
  citizen: lazyScreen(() => import('./register-flow'), 'CitizenFlow'),
  passport: lazyScreen(() => import('./register-flow'), 'ForeignerFlow'),
};

function AfterTerms({ kind }: { kind: Kind }): ReactNode {
  const { search } = useLocation();
  const acceptsTerms = useJoining((joining) => joining.acceptsTerms);
  useEffect(() => void useJoining.setState({ kind }), [kind]);
  const Flow = FLOWS[kind];
  return acceptsTerms ? <Flow /> : <Navigate to={withSearch('/register_main', search)} replace />;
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

import { defineStore } from '@krapao/api-client';
import type { AppLink, CallOutput } from '@krapao/protocol';
import type { verifyMobileOtp } from '../contract';
import type { Details, Kind } from './register/details';

export type ProvenMobile = CallOutput<typeof verifyMobileOtp> & { mobile: string };

interface Joining {
  /** From an invitation link. */
  promotionCode: string;
  /** The page first asked for. */
  next: AppLink | undefined;
  kind: Kind;
  acceptsTerms: boolean;
  mobile: string;
  proven: ProvenMobile | undefined;
  /** As typed, but for the secrets. */
  details: Partial<Details> | undefined;
}

/** What a guest has brought and typed. */
export const useJoining = defineStore<Joining>(
  {
    promotionCode: '',
    next: undefined,
    kind: 'citizen',
    acceptsTerms: false,
    mobile: '',
    proven: undefined,
    details: undefined,
  },
  { persistAs: 'auth.joining' },
);

/** The details with the identity number and the password, which never reach storage. */
export const useWholeDetails = defineStore<{ details?: Details }>({});

export function rememberDetails(details: Details): void {
  useWholeDetails.setState({ details });
  const { citizenId, passport, newPassword, confirmation, ...open } = details;
  useJoining.setState({ details: open });
}

export function forgetJoining(): void {
  useWholeDetails.setState({}, true);
  useJoining.setState(useJoining.getInitialState(), true);
}

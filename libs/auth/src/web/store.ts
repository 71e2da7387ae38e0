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
  details: Details | undefined;
}

/** What a guest has brought and typed. What they typed stays out of storage. */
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
  { persistAs: 'auth.joining', inMemoryOnly: ['mobile', 'proven', 'details'] },
);

export function forgetJoining(): void {
  useJoining.setState(useJoining.getInitialState(), true);
}

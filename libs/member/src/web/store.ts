import { defineStore } from '@krapao/api-client';

/** Balances are in hundredths. It is held in memory only, because of the CVV. */
export interface MemberSession {
  memberId: string;
  name: string;
  nameEN: string;
  profile_image: string;
  availableBalance: number;
  ledgerBalance: number;
  walletId: string;
  walletStatus: boolean;
  cardNo: string;
  cardCVV: string;
  cardExpiry: string;
  cardStatus: boolean;
  cardAvailableBalance: number;
  cardLedgerBalance: number;
}

export const useMemberSession = defineStore<MemberSession>({
  memberId: '',
  name: '',
  nameEN: '',
  profile_image: '',
  availableBalance: 0,
  ledgerBalance: 0,
  walletId: '-',
  walletStatus: false,
  cardNo: '-',
  cardCVV: '',
  cardExpiry: '',
  cardStatus: false,
  cardAvailableBalance: 0,
  cardLedgerBalance: 0,
});

type Fields<Names extends keyof MemberSession> = Pick<MemberSession, Names>;
type WalletUpdate = Fields<'walletId' | 'availableBalance' | 'ledgerBalance'> & { status: string };
type CardUpdate = Fields<'cardNo' | 'cardExpiry' | 'cardAvailableBalance' | 'cardLedgerBalance'> &
  Partial<Fields<'cardCVV'>> & { status: string };

const update = useMemberSession.setState;
const isActive = (status: string): boolean => status === 'Active';

export function setMemberId(memberId: string): void {
  update({ memberId });
}

export function setWalletId(walletId: string): void {
  update({ walletId });
}

export function setWallet({ status, ...wallet }: WalletUpdate): void {
  update({ ...wallet, walletStatus: isActive(status) });
}

export function setCard({ status, cardCVV = '', ...card }: CardUpdate): void {
  update({ ...card, cardCVV, cardStatus: isActive(status) });
}

export function setProfile(
  profile: Fields<'name'> & Partial<Fields<'nameEN' | 'profile_image'>>,
): void {
  const { name, nameEN = '', profile_image = '' } = profile;
  update({ name, nameEN, profile_image });
}

export function setCardStatus(status: string): void {
  update({ cardStatus: isActive(status) });
}

import type { Keys } from '@krapao/keys';
import { commonErrors } from '@krapao/protocol';
import type { OutsideSource } from '../contract';
import type { CardSource, PointsSource } from './ports';
import type { TwoC2p } from './providers/2c2p/envelope';
import type { Gateway } from './providers/gateway';
import type { Scb } from './providers/scb/client';
import type { ModuleWithPayments, Seller } from './seller';

export interface PaymentPorts {
  card?: CardSource;
  points?: PointsSource;
  /** The way to the sellers and books that other libraries declare. */
  allModules(): readonly ModuleWithPayments[];
}

export interface Context extends PaymentPorts {
  keys: Keys;
  publicUrl: string;
  scb?: Scb;
  twoC2p?: TwoC2p;
  /** A source whose provider has no key is missing. */
  gateways: Partial<Record<OutsideSource, Gateway>>;
}

export function sellerOf({ allModules }: PaymentPorts, kind: string): Seller {
  const seller = allModules()
    .flatMap(({ sellers = [] }) => sellers)
    .find((candidate) => candidate.kind === kind);
  if (!seller) throw commonErrors.refusal('not_found');
  return seller;
}

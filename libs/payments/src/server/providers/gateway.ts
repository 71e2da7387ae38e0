import type { Language } from '@krapao/protocol';
import * as z from 'zod/mini';
import { paymentErrors, type OutsideSource } from '../../contract';
import type { Charge, Payment, Provider } from '../schema';

export type Instructions = NonNullable<Charge['instructions']>;

export interface Received {
  providerRef: string;
  amountSatang: number;
  inBaht: boolean;
  /** A card payment whose holder did not pass 3-D Secure. */
  unauthenticated?: boolean;
  /** It was paid, and some or all of it has since gone back. */
  refunded?: boolean;
}

export interface ChargeRequest {
  charge: Charge;
  payment: Payment;
  language: Language;
  now: Date;
}

/** One outside source at its provider. */
export interface Gateway {
  provider: Provider;
  referencePrefix: string;
  start(request: ChargeRequest): Promise<Instructions>;
  /**
   * Every payment made under the charge's reference, on at least those days. No verdict is a
   * `ProviderError`. Where there is none because the payer's bank said no, `onDeclined` is called.
   */
  inquire(
    charge: Charge,
    days: readonly string[],
    onDeclined?: () => Promise<void>,
  ): Promise<Received[]>;
}

/** The provider gave no usable answer, so nothing is known of what it did. */
export class ProviderError extends Error {}

/** The provider already has a charge under this reference, and will not give its QR or link again. */
export class ReferenceTaken extends ProviderError {}

export function gatewayOf(
  { gateways }: { gateways: Partial<Record<OutsideSource, Gateway>> },
  { source, provider }: Charge,
): Gateway {
  const gateway = gateways[source];
  if (gateway?.provider !== provider) throw new ProviderError(`${provider} has no key.`);
  return gateway;
}

/** For work that a schedule will try again. */
export function unlessDown<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof ProviderError) return undefined;
    throw error;
  });
}

/** For work that a person is waiting for. */
export function orUnavailable<Result>(work: Promise<Result>): Promise<Result> {
  return work.catch((error: unknown) => {
    if (!(error instanceof ProviderError)) throw error;
    throw Object.assign(paymentErrors.refusal('provider_unavailable'), { cause: error });
  });
}

export function expectShape<Shape extends z.ZodMiniType>(
  shape: Shape,
  answer: unknown,
): z.output<Shape> {
  const parsed = shape.safeParse(answer);
  if (!parsed.success) throw new ProviderError('The provider’s answer had an unknown shape.');
  return parsed.data;
}

/** Baht as providers write them (`1`, `"1.00"`, `"1.0000"`), read as satang. */
export const wireSatang = z.pipe(
  z.pipe(
    z.pipe(z.union([z.string(), z.number()]), z.transform(String)),
    z.string().check(z.regex(/^\d{1,11}(\.\d{1,2}0*)?$/)),
  ),
  z.transform((baht) => Math.round(Number(baht) * 100)),
);

export const wireBaht = (satang: number): string => (satang / 100).toFixed(2);

/** As `2024-06-16 18:30:00`. */
export const wireTime = (instant: Date): string =>
  instant.toLocaleString('sv-SE', { timeZone: 'Asia/Bangkok' });

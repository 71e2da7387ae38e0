import type { RefusalFacts } from '@krapao/protocol';

export interface Order {
  input: unknown;
  maxMb: number;
}

export type Outcome = ({ output: unknown } | { refusal: RefusalFacts } | { error: unknown }) & {
  heldMb: number;
};

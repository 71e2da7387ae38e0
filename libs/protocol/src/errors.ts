export type RefusalDetails = Record<string, string | number>;

export interface RefusalFacts {
  status: number;
  code: string;
  /** The locale namespace whose `errors.<code>` translates it. */
  scope: string;
  message: string;
  details?: RefusalDetails;
}

/** The server's considered "no". It is thrown on the server and again in the client. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly status: number;
  readonly code: string;
  readonly scope: string;
  readonly details: RefusalDetails;

  constructor(facts: RefusalFacts) {
    super(facts.message);
    this.status = facts.status;
    this.code = facts.code;
    this.scope = facts.scope;
    this.details = facts.details ?? {};
  }
}

export interface ErrorCatalogue<Code extends string = string> {
  scope: string;
  codes: Code[];
  refusal(code: Code, details?: RefusalDetails): Refusal;
  is(error: unknown, ...codes: Code[]): error is Refusal & { code: Code };
}

/** A library's error codes, each with its status and the English `message` of the reply. */
export function defineErrors<Code extends string>(
  scope: string,
  errors: Record<Code, readonly [status: number, message: string]>,
): ErrorCatalogue<Code> {
  return {
    scope,
    codes: Object.keys(errors) as Code[],
    refusal(code, details) {
      const [status, message] = errors[code];
      return new Refusal({ status, code, scope, message, details });
    },
    is: (error, ...codes): error is Refusal & { code: Code } =>
      error instanceof Refusal && error.scope === scope && codes.includes(error.code as Code),
  };
}

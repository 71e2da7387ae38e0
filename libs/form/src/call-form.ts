import type { Call, CallInput, CallOutput } from '@krapao/protocol';
import type {
  FieldValues,
  Path,
  PathValue,
  UseFormRegisterReturn,
  UseFormReturn,
} from 'react-hook-form';

/** An input before its schema has passed it. A parser gives `null` for what it cannot read. */
type Unchecked<Value> =
  | (Value extends string
      ? string
      : Value extends object
        ? { [Key in keyof Value]: Unchecked<Value[Key]> }
        : Value)
  | null
  | undefined;

/** The part of the call's input that the form gives. */
export type FormInput<C extends Call, Later extends PropertyKey> = [Later] extends [never]
  ? CallInput<C>
  : Omit<CallInput<C>, Later>;

export interface CallFormOptions<
  C extends Call,
  Values extends FieldValues,
  Later extends keyof CallInput<C>,
> {
  /** Named as in the call's input, so that each of the schema's complaints finds its field. */
  defaultValues: Values;
  /** Reads what was typed, with parsers such as `parseAmount`, and adds what has no field. */
  toInput(values: Values): Unchecked<FormInput<C, NoInfer<Later>>>;
  /** The key of the input that holds the fields, where they are not at its top. */
  under?: string;
  /** What a later step adds to the input, such as `pinCode`. The form then needs a `send`. */
  later?: readonly Later[];
  /** The fields whose text outlasts a reload, until it is sent. Never a secret or an identity number. */
  keeps?: readonly (keyof NoInfer<Values>)[];
  /** The record that the form changes. Its `version`, as the form first saw it, goes with the input. */
  edits?: { version?: string };
  /** For a kept field that holds a secret only at times, as an account's number may be a citizen id. */
  withholds?(values: Values): readonly (keyof NoInfer<Values>)[];
  /** For a form whose later steps, such as an OTP, may be cut short by a reload. */
  keepsAfterSending?: true;
  /** The refusals that each field is at fault for. */
  refusals?: Partial<Record<Path<NoInfer<Values>>, readonly C['errors'][number][]>>;
  onSuccess?(output: CallOutput<C>, values: Values): unknown;
  /** In place of making the call. What it rejects with is shown as the call's failure would be. */
  send?(input: FormInput<C, NoInfer<Later>>, values: Values): unknown;
  /** Told of a failure before it is shown. `true` says that it need not be. */
  onFailure?(failure: unknown): unknown;
}

export interface FieldRules<Values extends FieldValues, Name extends Path<Values> = Path<Values>> {
  /** Its path in the input, where that is not its name. */
  at?: string;
  /** What to say when the schema refuses it, in place of the general words. */
  invalid?: string;
  /** Refuses an empty field, whatever the schema allows. A text replaces the general words. */
  required?: boolean | string;
  /** For what the schema cannot know, such as a balance. It gives the problem, if there is one. */
  check?(value: PathValue<Values, Name>, values: Values): string | false | undefined;
  onChange?(event: { target: HTMLInputElement }): void;
}

export interface FieldProps extends UseFormRegisterReturn {
  error: string | undefined;
}

export interface CallForm<Values extends FieldValues> extends UseFormReturn<Values> {
  /** Spread it on a field of `@krapao/ui`. A field that leaves the screen keeps its value, unchecked. */
  field<Name extends Path<Values>>(name: Name, rules?: FieldRules<Values, Name>): FieldProps;
  /** Validates and sends, once at a time. It never rejects, and never clears a field. */
  submit(): Promise<void>;
  isSending: boolean;
  /** For a form that `keepsAfterSending`, once its last step is done. */
  forgetKept(): void;
  /** Shows a later step's failure as the form shows its own. */
  fail(failure: unknown): Promise<void>;
  /** For `FormFailure`, to take the failures that belong to no field. It gives the way to stop. */
  takeFailures(show: (failure: unknown) => void): () => void;
}

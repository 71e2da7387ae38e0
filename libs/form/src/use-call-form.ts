import { refreshAfter, request } from '@krapao/api-client';
import { errorText } from '@krapao/i18n';
import {
  commonErrors,
  invalidInput,
  Refusal,
  type Call,
  type CallInput,
  type CallOutput,
} from '@krapao/protocol';
import { showError } from '@krapao/ui';
import { useCallback, useEffect, useRef } from 'react';
import {
  get,
  useForm,
  type DefaultValues,
  type FieldError,
  type FieldValues,
  type Path,
} from 'react-hook-form';
import type { CallForm, CallFormOptions, FieldProps, FieldRules, FormInput } from './call-form';
import { generalText, isBlank, issuesOf, isWithin } from './problems';
import { useKeptFields } from './use-kept-fields';
import { useT } from './texts';

/** A form that ends in a call. Give it to `<Form>`, or to the console's `<Dialog>`. */
export function useCallForm<
  C extends Call,
  Values extends FieldValues,
  Later extends keyof CallInput<C> = never,
>(call: C, options: CallFormOptions<C, Values, Later>): CallForm<Values> {
  const { toInput, under, later, refusals = {}, send, onSuccess, onFailure } = options;
  const t = useT();
  const keptFields = useKeptFields(call, options);
  const defaultValues = { ...options.defaultValues, ...keptFields.restored };
  const form = useForm<Values>({ defaultValues: defaultValues as DefaultValues<Values> });
  const { subscribe } = form;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ name, values }) => name && keptFields.save(values),
      }),
    [subscribe, keptFields],
  );
  const { errors, isSubmitting } = form.formState;
  /** Each field on screen, with its path in the input. */
  const shown = useRef(new Map<Path<Values>, string>()).current;
  const notice = useRef<(failure: unknown) => void>(undefined);
  const isBusy = useRef(false);
  const version = useRef(options.edits?.version).current;

  function field<Name extends Path<Values>>(
    name: Name,
    { invalid, required, check, onChange, ...rules }: FieldRules<Values, Name> = {},
  ): FieldProps {
    const at = [under, rules.at ?? name].filter(Boolean).join('.');
    const registered = form.register(name, {
      onChange,
      validate(value, values) {
        if (required && isBlank(value))
          return required === true ? (invalid ?? t('required')) : required;
        const problem = check?.(value, values);
        if (problem) return problem;
        const issues = issuesOf(call, toInput(values), later);
        const issue = issues.find(({ path }) => isWithin(path.join('.'), at));
        return issue && (invalid ?? generalText(issue, value, t));
      },
    });
    return {
      ...registered,
      ref(element) {
        registered.ref(element);
        if (element) shown.set(name, at);
        else shown.delete(name);
      },
      error: (get(errors, name) as FieldError | undefined)?.message,
    };
  }

  function fieldAtFault({ code, details }: Refusal): Path<Values> | undefined {
    const listed = Object.entries(refusals) as [Path<Values>, string[] | undefined][];
    const [name] =
      listed.find(([, codes]) => codes?.includes(code)) ??
      [...shown].find(([, at]) => isWithin(String(details.field), at)) ??
      [];
    return name;
  }

  async function fail(failure: unknown): Promise<void> {
    // So that the record is the present one when it is opened again.
    if (commonErrors.is(failure, 'stale_version')) void refreshAfter(call);
    if (onFailure?.(failure) === true) return;
    const name = failure instanceof Refusal && fieldAtFault(failure);
    if (name) form.setError(name, { message: await errorText(failure) }, { shouldFocus: true });
    else await (notice.current ?? showError)(failure);
  }

  async function sendChecked(values: Values): Promise<void> {
    const input = version ? Object.assign({}, toInput(values), { version }) : toInput(values);
    // The fields on screen have passed, so this is about something else.
    const [issue] = issuesOf(call, input, later);
    if (issue) {
      const path = issue.path.join('.');
      // In the screen's language, whichever that is.
      const problem = generalText(issue, get(input, path), t);
      throw invalidInput(path, { th: problem, en: problem });
    }
    const output = await (send
      ? send(input as FormInput<C, Later>, values)
      : request(call, input as CallInput<C>));
    if (!options.keepsAfterSending) keptFields.forget();
    if (!send) await onSuccess?.(output as CallOutput<C>, values);
  }

  async function submit(): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    notice.current?.(undefined);
    try {
      await form.handleSubmit((values) => sendChecked(values).catch(fail))();
    } finally {
      isBusy.current = false;
    }
  }

  const takeFailures = useCallback((show: (failure: unknown) => void) => {
    notice.current = show;
    return () => void (notice.current = undefined);
  }, []);

  return {
    ...form,
    field,
    submit,
    isSending: isSubmitting,
    forgetKept: keptFields.forget,
    fail,
    takeFailures,
  };
}

// @vitest-environment jsdom
import { openApp } from '@krapao/frame/testing';
import { handle } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { commonErrors, defineCall, hundredths, nothing, pinCode, text } from '@krapao/protocol';
import { localeProblems } from '@krapao/testing';
import { button, sees } from '@krapao/testing/screen';
import { parseAmount } from '@krapao/thai';
import { Checkbox, TextField } from '@krapao/ui';
import { screen, waitFor } from '@testing-library/react';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { Form, FormFailure, useCallForm } from '.';
import en from './locales/en.json';
import th from './locales/th.json';

const tip = defineCall({
  path: 'tips/give',
  summary: 'Gives a tip',
  access: 'public',
  input: z.object({
    to: text(5).check(z.minLength(1)),
    amountSatang: hundredths,
    note: z.optional(text(5)),
  }),
  output: nothing,
  errors: [],
  makesStale: [],
});
const served = vi.fn();
const onSuccess = vi.fn();
const calls = [handle(tip, async ({ input }) => (await served(input)) ?? {})];
const server = await bootServer({ modules: () => [{ name: 'tips', calls }] });
afterAll(() => server.stop());
beforeEach(() => void vi.resetAllMocks());

function TipForm({ call = tip, options, hasNotice = true }) {
  const form = useCallForm(call, {
    defaultValues: { to: '', amount: '', hasNote: false, note: '' },
    toInput: ({ to, amount, hasNote, note }) => ({
      to,
      amountSatang: parseAmount(amount),
      note: hasNote ? note : undefined,
    }),
    refusals: { to: ['not_found'] },
    onSuccess,
    ...options,
  });
  return (
    <Form form={form}>
      <TextField label="To" {...form.field('to')} />
      <TextField label="Amount" {...form.field('amount', { at: 'amountSatang' })} />
      <Checkbox label="Add a note" {...form.field('hasNote')} />
      {form.watch('hasNote') && <TextField label="Note" {...form.field('note')} />}
      {hasNotice && <FormFailure form={form} />}
      <button>Send</button>
    </Form>
  );
}

const field = (label) => screen.getByLabelText(label);
const says = (label, words) =>
  waitFor(() => expect(field(label)).toHaveAccessibleDescription(words));

async function send(typed, { language, ...props } = {}) {
  const route = { path: '/', access: 'public', screen: () => <TipForm {...props} /> };
  const domains = [{ name: 'tips', texts: { preload() {} }, routes: [route] }];
  const { user } = await openApp('/', { server, domains, language });
  await button('Send');
  for (const [label, keys] of Object.entries(typed)) await user.type(field(label), keys);
  await user.click(await button('Send'));
  return user;
}

test('both languages have every key', () => {
  expect(localeProblems({ th, en })).toEqual([]);
});

test.each([
  ['en', en],
  ['th', th],
])('the schema’s complaints stand beside their fields in %s', async (language, texts) => {
  const user = await send({ Amount: '1.234' }, { language });
  await says('To', texts.required);
  await says('Amount', texts.invalid);
  expect(field('To')).toHaveFocus();
  await user.type(field('To'), 'Somchai');
  await says('To', texts.tooLong.replace('{{max}}', '5'));
  expect(served).not.toHaveBeenCalled();
});

test('an amount is read as people type it', async () => {
  await send({ To: 'Noi', Amount: '฿๑,๒๕๐.๕' });
  await waitFor(() => expect(onSuccess).toHaveBeenCalledOnce());
  expect(served).toHaveBeenCalledExactlyOnceWith({ to: 'Noi', amountSatang: 125_050 });
});

test('a refusal stands beside its field, and the form can be sent again as it is', async () => {
  served.mockRejectedValueOnce(commonErrors.refusal('not_found'));
  const user = await send({ To: 'Noi', Amount: '20' });
  await says('To', 'We couldn’t find that.');
  expect(field('To')).toHaveFocus();
  expect(field('To')).toHaveValue('Noi');
  expect(field('Amount')).toHaveValue('20');
  await user.click(await button('Send'));
  await waitFor(() => expect(onSuccess).toHaveBeenCalledOnce());
  expect(field('To')).toBeValid();
});

test('a refusal that names a field finds it without being listed', async () => {
  const details = { field: 'amountSatang', problem: 'is odd' };
  served.mockRejectedValueOnce(commonErrors.refusal('invalid_input', details));
  await send({ To: 'Noi', Amount: '21' });
  await says('Amount', /is odd/);
});

test.each([true, false])('any other failure is shown (notice: %s)', async (hasNotice) => {
  served.mockRejectedValueOnce(commonErrors.refusal('service_unavailable'));
  await send({ To: 'Noi', Amount: '20' }, { hasNotice });
  const failure = await screen.findByText('This service is unavailable for now.');
  expect(document.querySelector('form').contains(failure)).toBe(hasNotice);
  expect(field('Amount')).toHaveValue('20');
});

test('a complaint about something with no field is shown, and nothing is sent', async () => {
  const options = { toInput: () => ({ to: 'Noi', amountSatang: 1, note: 'too long' }) };
  await send({}, { options });
  await sees(/note: Use at most 5 characters/);
  expect(served).not.toHaveBeenCalled();
});

test('a hidden field keeps its text, and does not hold the form up', async () => {
  const user = await send({});
  await user.type(field('To'), 'Noi');
  await user.type(field('Amount'), '20');
  await user.click(field('Add a note'));
  await user.type(field('Note'), 'Thank you');
  await says('Note', 'Use at most 5 characters.');
  await user.click(field('Add a note'));
  await user.click(await button('Send'));
  await waitFor(() => expect(onSuccess).toHaveBeenCalledOnce());
  await user.click(field('Add a note'));
  expect(field('Note')).toHaveValue('Thank you');
});

test('a second tap while it is on its way sends nothing', async () => {
  let resolve;
  served.mockReturnValue(new Promise((given) => (resolve = given)));
  const user = await send({ To: 'Noi', Amount: '20' });
  await waitFor(() => expect(served).toHaveBeenCalled());
  await user.click(await button('Send'));
  resolve({});
  await waitFor(() => expect(onSuccess).toHaveBeenCalledOnce());
  expect(served).toHaveBeenCalledOnce();
});

test('what a later step adds is not asked for', async () => {
  const call = { ...tip, input: z.extend(tip.input, { pinCode }) };
  const options = { later: ['pinCode'], send: vi.fn() };
  await send({ To: 'Noi', Amount: '20' }, { call, options });
  await waitFor(() => expect(options.send).toHaveBeenCalledOnce());
  expect(options.send.mock.lastCall[0]).toEqual({ to: 'Noi', amountSatang: 2000 });
  expect(served).not.toHaveBeenCalled();
});

test('the fields that a form keeps outlast a reload, until they are sent', async () => {
  const route = {
    path: '/',
    access: 'public',
    screen: () => <TipForm options={{ keeps: ['amount'] }} />,
  };
  const domains = [{ name: 'tips', texts: { preload() {} }, routes: [route] }];
  const { user, reload } = await openApp('/', { server, domains });
  await user.type(await screen.findByLabelText('To'), 'Nid');
  await user.type(field('Amount'), '12');
  reload();
  expect([(await screen.findByLabelText('To')).value, field('Amount').value]).toEqual(['', '12']);

  await user.type(field('To'), 'Nid{Enter}');
  await waitFor(() => expect(onSuccess).toHaveBeenCalled());
  reload();
  expect(await screen.findByLabelText('Amount')).toHaveValue('');
});

// @vitest-environment jsdom
import { openApp } from '@krapao/frame/testing';
import { bootWithMedia } from '@krapao/media/testing';
import { staffModule } from '@krapao/staff/server';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { localeProblems } from '@krapao/testing';
import { loseReplies } from '@krapao/testing/lose-replies';
import { button, sees } from '@krapao/testing/screen';
import { screen, waitFor, within } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import * as home from '../contract';
import { homeModule } from '../server';
import { homeDomain } from '../web';
import { homeConsole } from '.';
import en from './locales/en.json';
import th from './locales/th.json';

const rewardOutcomes = new Map();
const ports = {
  isAppPath: (path) => ['/', '/help'].includes(path),
  foreseeReward: async (_db, { memberId }) => rewardOutcomes.get(memberId) ?? 'paid',
};
const server = await bootWithMedia({
  modules: (platform) => [staffModule(platform, () => []), homeModule(platform, ports)],
});
afterAll(() => server.stop());

const asStaff = async (route, role) =>
  openConsole(route, { server, domains: [homeConsole], as: await addStaff(server, role) });
const asMember = async (route, as) =>
  openApp(route, { server, domains: [homeDomain], as: as ?? (await server.addMember()) });
const both = (text) => ({ th: `ไทย ${text}`, en: text });

async function fillAndSave(user, fields) {
  for (const [label, text] of Object.entries(fields)) {
    await user.click(await screen.findByLabelText(label));
    await user.paste(text);
  }
  await user.click(await button('Save'));
}
const inBoth = (label, text) => ({ [`${label} (Thai)`]: text, [`${label} (English)`]: text });
const saved = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

test('a banner that staff write shows on home, opens its page, and is audited', async () => {
  const { user } = await asStaff('/banners', 'shop');
  await user.click(await button('Add a banner'));
  await fillAndSave(user, {
    ...inBoth('Title', 'Songkran'),
    ...inBoth('Text', 'Splash'),
    'Button leads to': '/help',
  });
  await waitFor(() =>
    expect(screen.getByLabelText('Button (Thai)')).toHaveAccessibleDescription(
      'Please fill this in.',
    ),
  );
  await fillAndSave(user, inBoth('Button', 'Read more'));
  await sees('Showing');

  const app = await asMember('/home');
  await app.user.click(await screen.findByRole('link', { name: 'Songkran' }));
  expect(await screen.findByRole('link', { name: 'Read more' })).toHaveAttribute('href', '/help');
  expect(
    await server.db.query('select action from staff.audit_log where subject = $1', ['banner:1']),
  ).toEqual([{ action: 'banner.save' }]);
  await asMember('/banner_uni?id=999');
  await sees('This campaign has ended');
});

test('a banner runs by Bangkok days, and its button leads nowhere unsafe', async () => {
  const staff = await addStaff(server, 'shop');
  const banner = {
    picture: 'gift',
    title: both('One day'),
    text: both('x'),
    buttonLabel: both('x'),
    buttonTarget: '/',
    firstDay: '2040-04-13',
    lastDay: '2040-04-13',
  };
  for (const change of [
    { buttonTarget: 'javascript:alert(1)' },
    { buttonTarget: '//example.com' },
    { lastDay: '2040-04-12' },
  ]) {
    await expect(staff.call(home.saveBanner, { ...banner, ...change })).rejects.toMatchObject({
      code: 'invalid_input',
    });
  }
  await staff.call(home.saveBanner, banner);
  const shown = [];
  for (const instant of [
    '04-12T16:59:00Z',
    '04-12T17:00:00Z',
    '04-13T16:59:00Z',
    '04-13T17:00:00Z',
  ]) {
    server.clock.set(`2040-${instant}`);
    shown.push(
      (await server.call(home.listLiveBanners, {})).some(({ title }) => title.en === 'One day'),
    );
  }
  expect(shown).toEqual([false, true, true, false]);
});

test('help that staff write is found by part of a Thai word, until they delete it', async () => {
  const { user } = await asStaff('/help', 'support');
  await user.click(await button('Add a question'));
  loseReplies(home.saveHelp);
  await fillAndSave(user, {
    'Question (Thai)': 'ลืมรหัสผ่าน',
    'Question (English)': 'Lost password',
    ...inBoth('Answer', 'Ask us'),
  });
  await saved();

  const app = await asMember('/help');
  await app.user.type(await screen.findByLabelText('Search help'), 'รหัส');
  await sees('Lost password');
  await sees('Version 1.01');
  await app.user.type(screen.getByLabelText('Search help'), 'x');
  await sees('No answer found');

  const again = await asStaff('/help', 'support');
  await again.user.click(await button('Delete'));
  await again.user.click(
    within(screen.getByRole('dialog')).getByRole('button', { name: 'Delete' }),
  );
  await sees(/No questions yet/);
});

test('staff write a survey, a member answers it once, and staff read the answer', async () => {
  const { user } = await asStaff('/surveys', 'support');
  await user.click(await button('Add a survey'));
  await user.selectOptions(await screen.findByLabelText('Kind'), 'choice');
  await user.click(screen.getByLabelText(/Open to members/));
  await fillAndSave(user, {
    ...inBoth('Title', 'Lunch'),
    ...inBoth('Question 1', 'Which?'),
    ...inBoth('Options', 'Pork\n\nChicken\n'),
  });
  await saved();

  const member = await server.addMember();
  const app = await asMember('/survey', member);
  await app.user.click(await button('Send answers'));
  await sees('Please answer this.');
  await app.user.click(screen.getByLabelText('Chicken'));
  await app.user.click(await button('Send answers'));
  await sees('Thank you for your answers');
  expect(screen.queryByText('Please answer question 1.')).toBeNull();
  await expect(
    member.call(home.answerSurvey, { id: 1, revision: 1, answers: [0] }),
  ).rejects.toMatchObject({ code: 'survey_answered' });

  await asStaff('/surveys/1', 'support');
  expect(await screen.findByRole('cell', { name: 'Chicken' })).toBeVisible();
  await waitFor(() =>
    expect(screen.getByText('Chicken', { selector: 'dt' }).nextSibling).toHaveTextContent('1'),
  );
});

test('answers must fit the questions as they now are, which the first answer fixes', async () => {
  const staff = await addStaff(server, 'support');
  const member = await server.addMember();
  const survey = (text, open = true) => ({
    title: both('Rate'),
    open,
    questions: [{ kind: 'rating', text: both(text), required: true, options: [] }],
  });
  await staff.call(home.saveSurvey, survey('First'));
  const { id } = (await member.call(home.getOpenSurvey, {})).survey;
  const answer = (revision, ...answers) =>
    member.call(home.answerSurvey, { id, revision, answers }).then(
      () => 'ok',
      ({ code }) => code,
    );

  await staff.call(home.saveSurvey, { id, ...survey('Second') });
  expect([
    await answer(1, 5),
    await answer(2, 6),
    await answer(2, '5'),
    await answer(2),
    await answer(2, 5),
  ]).toEqual(['survey_changed', ...Array(3).fill('answer_invalid'), 'ok']);
  await expect(staff.call(home.saveSurvey, { id, ...survey('Third') })).rejects.toMatchObject({
    code: 'survey_has_answers',
  });
  await staff.call(home.saveSurvey, { id, ...survey('Second', false) });
  expect(await answer(2, 5)).toBe('survey_closed');
  expect(await member.call(home.getOpenSurvey, {})).toEqual({ survey: null, answered: false });
});

test('both languages have every key and error code', () => {
  expect(localeProblems({ th, en }, home.homeStaffErrors.codes)).toEqual([]);
});

test('a banner keeps its uploaded picture until that is replaced or the banner deleted', async () => {
  const staff = await addStaff(server, 'shop');
  const upload = () => server.upload(staff, home.BANNER_UPLOAD);
  const first = await upload();
  const second = await upload();
  const statuses = () =>
    Promise.all([first, second].map(async ({ full }) => (await fetch(server.url + full)).status));
  const fields = {
    title: both('Photo'),
    text: both('Text'),
    buttonLabel: both('Go'),
    buttonTarget: '/',
    picture: 'gift',
    firstDay: '2099-01-01',
    lastDay: null,
    fileId: first.id,
  };
  await staff.call(home.saveBanner, fields);
  await expect(staff.call(home.saveBanner, fields)).rejects.toMatchObject({
    code: 'file_not_found',
  });
  const banner = (await staff.call(home.listBanners, {})).find(({ fileId }) => fileId === first.id);

  await staff.call(home.saveBanner, { ...banner, title: both('Renamed') });
  expect(await statuses()).toEqual([200, 200]);
  const replacing = { ...banner, fileId: second.id };
  await expect(staff.call(home.saveBanner, replacing)).rejects.toMatchObject({
    code: 'stale_version',
  });
  await staff.call(home.saveBanner, { ...replacing, version: undefined });
  expect(await statuses()).toEqual([404, 200]);
  await staff.call(home.deleteBanner, { id: banner.id });
  expect(await statuses()).toEqual([404, 404]);
});

test('a survey that pays points opens only when a second person approves', async () => {
  const author = await addStaff(server, 'support');
  const second = await addStaff(server, 'support');
  const member = await server.addMember();
  const words = { th: 'รางวัล', en: 'Rewarded' };
  const draft = {
    title: words,
    open: true,
    rewardHundredths: 10_000,
    questions: [{ kind: 'text', text: words, required: true, options: [] }],
  };
  const openTitle = async () => (await member.call(home.getOpenSurvey, {})).survey?.title.en;
  await author.call(home.saveSurvey, draft);
  expect(await openTitle()).not.toBe('Rewarded');
  await approveLatest(second);
  expect(await openTitle()).toBe('Rewarded');
});

test('a banner cannot lead to a page that the app lacks', async () => {
  const { user } = await asStaff('/banners', 'shop');
  await user.click(await button('Add a banner'));
  await fillAndSave(user, {
    ...inBoth('Title', 'Lost'),
    ...inBoth('Text', 'Lost'),
    ...inBoth('Button', 'Go'),
    'Button leads to': '/helps?id=1',
  });
  await sees('The member app has no page at /helps.');
  await user.clear(screen.getByLabelText('Button leads to'));
  await fillAndSave(user, { 'Button leads to': '/help?id=1' });
  await saved();
});

test('a survey promises points only to those who can get them', async () => {
  const question = { kind: 'text', text: both('Why?'), required: false, options: [] };
  const survey = {
    title: both('Rewarded'),
    rewardHundredths: 500,
    questions: [question],
    open: true,
  };
  await (await addStaff(server, 'support')).call(home.saveSurvey, survey);
  await approveLatest(await addStaff(server, 'admin'));
  for (const [outcome, promise] of [
    ['paid', 'Answer it to get 5.00 promotional points, once per verified person.'],
    [
      'waiting',
      'Answer it to get 5.00 promotional points once your identity is verified, once per person.',
    ],
    ['none', undefined],
  ]) {
    const member = await server.addMember();
    rewardOutcomes.set(member.id, outcome);
    await asMember('/survey', member);
    await sees('Rewarded');
    expect(screen.queryByText(/points/)?.textContent).toBe(promise);
  }
});

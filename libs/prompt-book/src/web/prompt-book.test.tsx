// @vitest-environment jsdom
import { openApp } from '@krapao/frame/testing';
import { bootWithMembers } from '@krapao/member/testing';
import { staffModule } from '@krapao/staff/server';
import { addStaff } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { localeProblems } from '@krapao/testing';
import { refused } from '@krapao/testing/refusals';
import { button, sees } from '@krapao/testing/screen';
import { screen, within } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { promptBookDomain } from '.';
import { promptBookConsole } from '../console';
import staffEn from '../console/locales/en.json';
import staffTh from '../console/locales/th.json';
import * as calls from '../contract';
import { promptBookModule } from '../server';
import en from './locales/en.json';
import th from './locales/th.json';

const server = await bootWithMembers({
  modules: (platform) => [staffModule(platform, () => []), promptBookModule()],
});
afterAll(() => server.stop());
const open = (route, as) => openApp(route, { server, domains: [promptBookDomain], as });
const link = (name) => screen.findByRole('link', { name });
const note = {
  folder: 'Work',
  name: 'Weekly note',
  description: '',
  detail: 'Sum up my week',
  tool: 'chat',
};

test('both languages have every key and every error', () => {
  expect(localeProblems({ th, en }, calls.bookErrors.codes)).toEqual([]);
  expect(localeProblems({ th: staffTh, en: staffEn }, calls.bookStaffErrors.codes)).toEqual([]);
});

test('the helper puts every answer into a prompt for the chat', async () => {
  const { user } = await open('/ai/prompt_book?helper=1', await server.addMember());
  await user.click(await button('Build the prompt'));
  await sees('Please fill this in.');
  const answers = {
    Job: 'Sell tea',
    'Job detail': 'Iced',
    'Main character': 'a poet',
    Perspective: 'a child',
    'Desired result': 'A list',
  };
  for (const [label, text] of Object.entries(answers))
    await user.type(screen.getByLabelText(label), text);
  await user.selectOptions(screen.getByLabelText('Language'), 'th');
  await user.selectOptions(screen.getByLabelText('Tone'), 'formal');
  await user.selectOptions(screen.getByLabelText('Length'), 'custom');
  await user.type(screen.getByLabelText('Number of words'), '80');
  await user.click(await button('Build the prompt'));
  const { pathname, searchParams } = new URL((await link('Use in chat')).href);
  expect([pathname, searchParams.get('prompt')]).toEqual([
    '/ai/gemini_chat',
    'Act as a poet.\nTask: Sell tea\nDetails: Iced\nTake the point of view of a child.\nThe result I want: A list\nAnswer in Thai, in a formal tone.\nUse about 80 words.',
  ]);
});

test('a library prompt is found by part of a Thai word, and saved once to a new folder', async () => {
  const member = await server.addMember();
  const { user } = await open('/ai/prompt_book', member);
  await user.type(await screen.findByLabelText('Search prompts'), 'สัญญา{Enter}');
  await user.click(await link(/Read a contract/));
  expect(await link('Use this prompt')).toHaveAttribute(
    'href',
    expect.stringMatching(/^\/ai\/krapao_document\?prompt=Explain/),
  );
  await user.click(await button('Save to a folder'));
  await user.type(await screen.findByLabelText('Folder name'), 'Legal{Enter}');
  await sees('Prompt saved');
  await expect
    .poll(async () => (await member.call(calls.getShelves, {})).folders)
    .toMatchObject([{ name: 'Legal', prompts: 1 }]);
  await user.click(await button('Save to a folder'));
  await user.click(await button('Save'));
  await sees('A prompt with this name exists already.');
});

test('folders have unique names, and go with their prompts', async () => {
  const member = await server.addMember();
  const { id } = await member.call(calls.savePrompt, note);
  const { user } = await open('/ai/prompt_book_category', member);
  await user.click(await button('New folder'));
  await user.type(await screen.findByLabelText('Folder name'), ' WORK {Enter}');
  await sees('A folder with this name exists already.');
  await user.click(await button('Close'));
  await user.click(await button('Delete Work'));
  await user.click(await button('Delete'));
  await sees('No folders yet');
  await refused(member.call(calls.getPrompt, { key: `own-${id}` }), 'prompt_not_found');
});

test('another member reaches a prompt only by its link, while it is shared', async () => {
  const owner = await server.addMember();
  const other = await server.addMember();
  const { id } = await owner.call(calls.savePrompt, note);
  const key = `own-${id}`;
  const { folderId } = (await owner.call(calls.getPrompt, { key })).own;
  await refused(other.call(calls.getPrompt, { key }), 'prompt_not_found');
  await refused(other.call(calls.savePrompt, { ...note, id }), 'prompt_not_found');
  await refused(other.call(calls.sharePrompt, { id, shared: true }), 'prompt_not_found');
  await refused(other.call(calls.deletePrompt, { id }), 'prompt_not_found');
  await refused(other.call(calls.savePrompt, { ...note, folder: folderId }), 'shelf_not_found');
  await refused(other.call(calls.listPrompts, { in: 'folder', id: folderId }), 'shelf_not_found');
  await refused(other.call(calls.deleteFolder, { id: folderId }), 'shelf_not_found');
  expect(await other.call(calls.searchPrompts, { text: 'weekly note' })).toEqual([]);

  await owner.call(calls.sharePrompt, { id, shared: true });
  const shared = { key: (await owner.call(calls.getPrompt, { key })).own.sharedKey };
  await other.call(calls.countUse, shared);
  const seen = await other.call(calls.getPrompt, shared);
  expect([seen.detail.en, seen.uses, seen.own]).toEqual([note.detail, 1, undefined]);
  await owner.call(calls.sharePrompt, { id, shared: false });
  await refused(other.call(calls.getPrompt, shared), 'prompt_not_found');
});

test('staff add a subcategory, and cannot remove one that holds prompts', async () => {
  const as = await addStaff(server, 'shop');
  const { user } = await openConsole('/prompt-library', {
    server,
    domains: [promptBookConsole],
    as,
  });
  await screen.findByText('A weekend trip');
  await user.click(await button('Add a category'));
  const dialog = within(await screen.findByRole('dialog'));
  await user.type(dialog.getByLabelText('Name (Thai)'), 'สวน');
  await user.type(dialog.getByLabelText('Name (English)'), 'Gardens');
  await user.selectOptions(dialog.getByLabelText('Inside'), 'Everyday life');
  await user.click(dialog.getByRole('button', { name: 'Save' }));
  await sees('Gardens');

  const { categories, prompts } = await as.call(calls.getLibrary, {});
  await as.call(calls.saveLibraryPrompt, { ...prompts[0], categoryId: categories.at(-1).id });
  await refused(
    as.call(calls.removeFromLibrary, { kind: 'category', id: categories.at(-1).id }),
    'category_in_use',
  );
  await refused(
    as.call(calls.saveLibraryPrompt, { ...prompts[0], categoryId: categories[0].id }),
    'wrong_level',
  );
});

// @vitest-environment jsdom
import { openApp } from '@krapao/frame/testing';
import { filesOf } from '@krapao/media/server';
import { mp3Of } from '@krapao/media/testing';
import { addStaff } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { localeProblems } from '@krapao/testing';
import { button, sees } from '@krapao/testing/screen';
import { ThemeProvider } from '@krapao/ui';
import { render, screen, waitFor, within } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { aiToolsConsole } from '../console';
import staffEn from '../console/locales/en.json';
import staffTh from '../console/locales/th.json';
import {
  AI_AUDIO,
  aiErrors,
  EXAMPLE_PICTURE,
  getStanding,
  listAllExamples,
  listThreads,
  PICTURE_TOOLS,
  removeExample,
  saveExample,
  TOOLS,
} from '../contract';
import { bootWithAi } from '../testing/boot';
import Markdown from './conversation/markdown/markdown';
import chatEn from './conversation/locales/en.json';
import chatTh from './conversation/locales/th.json';
import { aiToolsDomain } from '.';
import { thumbnailOf } from './fields/thumbnail-field';
import en from './locales/en.json';
import th from './locales/th.json';
import picturesEn from './pictures/locales/en.json';
import picturesTh from './pictures/locales/th.json';
import { drawingOf } from './showcase/drawings';

const server = await bootWithAi();
afterAll(() => server.stop());
const open = (route, as?) => openApp(route, { server, domains: [aiToolsDomain], as });

test('both languages have every key and every error', () => {
  expect(localeProblems({ th, en }, aiErrors.codes)).toEqual([]);
  expect(localeProblems({ th: staffTh, en: staffEn })).toEqual([]);
  expect(localeProblems({ th: chatTh, en: chatEn })).toEqual([]);
  expect(localeProblems({ th: picturesTh, en: picturesEn })).toEqual([]);
});

test('HTML, a script link and a remote picture stay harmless text', () => {
  const text =
    '<script>alert(1)</script>\n\n<img src=x onerror=alert(1)>\n\n[tap](javascript:alert(1)) [out](/transfer) ![cat](https://example.com/c.png) **bold** [ok](https://example.com)\n\n| a | b |\n|-|-|\n| cell | 2 |';
  const { container } = render(
    <ThemeProvider>
      <Markdown text={text} />
    </ThemeProvider>,
  );
  expect(container.querySelectorAll('script, img')).toHaveLength(0);
  expect([...container.querySelectorAll('a')].map(({ href }) => href)).toEqual([
    'https://example.com/',
  ]);
  expect(container).toHaveTextContent(
    /<script>alert\(1\)<\/script>.*onerror.*tap out cat \(https:\/\/example.com\/c.png\)/,
  );
  expect(container.querySelector('strong')).toHaveTextContent('bold');
  expect(container.querySelector('td')).toHaveTextContent('cell');
});

test('a visitor keeps their prompt on the way to logging in', async () => {
  await open('/ai/gemini_chat?prompt=Hi');
  const link = await screen.findByRole('link', { name: 'Log in to send' });
  await waitFor(() =>
    expect(link).toHaveAttribute('href', '/login?next=%2Fai%2Fgemini_chat%3Fprompt%3DHi'),
  );
});

test('a linked prompt loses its forbidden word, waits, is stopped, and is asked again', async () => {
  const member = await server.addUser();
  const { user } = await open('/ai/krapao_search?prompt=Find+nsfw+beaches', member);
  await user.click(await button('Send · up to 5.29 credits'));
  await sees('These words are not allowed: nsfw');
  await user.click(await button('Continue without them'));
  await sees('You are number 1 in the queue');
  await user.click(await button('Stop'));
  await sees('Cancelled. You were not charged.');
  await user.click(await button('Ask again · up to 5.29 credits'));
  await sees('You are number 1 in the queue');
  await server.runJobs();
  await sees('Cost 1.00 credits');
  await sees('You asked: Find beaches');
  expect(screen.getByRole('link', { name: /Sandbox source 1/ })).toHaveAttribute(
    'href',
    'https://example.com/sandbox/1',
  );
  await user.click(await button('Send to LINE'));
  await sees('On its way to your LINE chat');
  expect((await server.lineMessagesOf(member.lineUserId))[0]).toMatch(/Find beaches.*sandbox\/2/s);

  await user.click(await button('Start a new one'));
  await user.click(await button('History'));
  await user.click(await screen.findByRole('link', { name: /Find beaches/ }));
  await sees('Cost 1.00 credits');
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('a conversation is answered anew, renamed, filed, pinned, instructed and deleted', async () => {
  const member = await server.addUser();
  const { threadId } = await member.run();
  const { user } = await open(`/ai/gemini_chat?thread=${threadId}`, member);
  const press = async (name) => user.click(await button(name));
  async function fill(label, text) {
    await user.clear(await screen.findByLabelText(label));
    await user.paste(text);
  }
  await press('Another answer');
  await press('Ask again · up to 1.99 credits');
  await sees('Version 2 of 2');
  await server.runJobs();

  await press('This conversation');
  await press('Pin');
  await button('Unpin');
  await press(/^Rename or file/);
  await fill('Name', 'Greetings');
  await fill('Folder', 'Work');
  await press('Save');
  await sees('Work / Greetings');
  await press('Standing instructions');
  await fill(/^What should the AI know/, 'Be brief.');
  await press('Save');
  await sees('Saved');
  expect((await member.call(getStanding, {})).preferences.instructions).toBe('Be brief.');

  await press('History');
  await sees('Pinned');
  await press('Work');
  await press('Edit this folder');
  await fill('Folder name', 'Office');
  await press('Save');
  await screen.findByRole('link', { name: /^Greetings.*Office$/ });
  await press('Close');
  await press('This conversation');
  await press('Delete');
  await press('Delete for good');
  await screen.findByRole('heading', { name: 'AI chat' });
  expect((await member.call(listThreads, {})).items).toEqual([]);
});

test('a member under 18 is told why search and files are closed, before sending', async () => {
  const birthDate = `${server.clock.now().getFullYear() - 15}-01-01`;
  const { user } = await open('/ai/gemini_chat?prompt=Hi', await server.addUser({ birthDate }));
  await user.click(await button('Search the web'));
  await sees('This tool is for members of 18 and over.');
  expect(await button(/^Send/)).toBeDisabled();
  await user.click(await button('Search the web'));
  expect(await button(/^Send/)).toBeEnabled();
  await user.click(await button('Attach'));
  expect(await screen.findByRole('dialog')).toHaveTextContent(/^Attach.*18 and over.$/);
});

test('a refusal keeps the text and shows the way out', async () => {
  const { user } = await open('/ai/gemini_chat?prompt=Hello', await server.addUser({ own: 0 }));
  await user.click(await button('Send · up to 1.99 credits'));
  await sees('Not enough credit: this needs 1.99, and you can spend 0.00.');
  expect(screen.getByRole('link', { name: 'Add credit' })).toHaveAttribute('href', '/add_credit');
  await user.click(screen.getByDisplayValue('Hello'));
  await user.paste('ก'.repeat(1996));
  await sees('That is 2001 characters, and the limit is 2000.');
  expect(await button(/^Send/)).toBeDisabled();
});

test('a transcript is corrected, then deleted with its recording', async () => {
  const member = await server.addUser();
  const { id } = await server.upload(member, AI_AUDIO, mp3Of(5));
  const job = await member.run({
    tool: 'transcript',
    prompt: '',
    options: { language: 'th' },
    files: [{ id, name: 'talk.mp3' }],
    priceHundredths: 30,
  });
  const { user, reload } = await open(`/ai/speech_to_text?thread=${job.threadId}`, member);
  await user.clear(await screen.findByLabelText('Transcript'));
  await user.paste('Unsaved');
  reload();
  await user.click(await button('Copy'));
  expect(await navigator.clipboard.readText()).toBe('Unsaved');
  await user.click(await button('Send to LINE'));
  await sees('On its way to your LINE chat');
  expect((await server.lineMessagesOf(member.lineUserId))[0]).toContain('Unsaved');

  await user.clear(screen.getByLabelText('Transcript'));
  await user.paste('Corrected');
  await user.click(await button('Save changes'));
  await sees('Saved');
  expect((await member.jobOf(job)).text).toBe('Corrected');

  await open('/ai/setting/delete_image', member);
  await sees('0.1 of 1,024 MB');
  await user.click(await screen.findByRole('checkbox', { name: /talk.mp3/ }));
  await user.click(await button('Delete 1 item'));
  await user.click(await button('Delete for good'));
  await sees('0 of 1,024 MB');
  expect((await member.call(listThreads, {})).items).toEqual([]);

  await open('/ai/setting', member);
  await user.selectOptions(await screen.findByLabelText('Language of answers'), 'Thai');
  await waitFor(async () =>
    expect((await member.call(getStanding, {})).preferences.answerLanguage).toBe('th'),
  );
});

test('an uploaded recording outlasts a reload', async () => {
  const { user, reload } = await open('/ai/speech_to_text', await server.addUser());
  await waitFor(() => expect(document.querySelector('input[type=file]')).not.toBeNull());
  const file = new File([mp3Of(5)], 'talk.mp3', { type: 'audio/mpeg' });
  await user.upload(document.querySelector('input[type=file]'), file);
  await button('Remove talk.mp3');
  reload();
  expect(await button('Remove talk.mp3')).toBeVisible();
});

test('a long chat shows its earlier exchanges and what it has forgotten, and Select all takes every thread', async () => {
  const member = await server.addUser();
  const ask = (prompt, threadId?) => member.run({ tool: 'chat', prompt, threadId });
  for (let count = 0; count < 30; count++) await ask('Another');
  const { threadId } = await ask('The very first');
  const { jobId } = await ask('Again', threadId);
  const columns = await server.db.query(
    `select column_name as name from information_schema.columns
      where table_schema = 'ai_tools' and table_name = 'jobs' and column_name not in ('id', 'seq', 'number', 'charged')`,
  );
  const copied = columns.map(({ name }) => `"${name}"`).join();
  await server.db.query(
    `insert into ai_tools.jobs (id, ${copied}) select gen_random_uuid(), ${copied} from ai_tools.jobs, generate_series(1, 30) where id = $1`,
    [jobId],
  );
  const { user } = await open(`/ai/gemini_chat?thread=${threadId}`, member);
  const earlier = await screen.findByText('Show earlier');
  await sees(/it is no longer told the first 2 exchanges/);
  await user.click(earlier);
  await sees(/^Began on/);
  expect(screen.queryByText('Show earlier')).toBeNull();

  await open('/ai/setting/delete_image', member);
  await user.click(await screen.findByLabelText('Select all'));
  await sees('Delete 31 items');
});

test('staff publish an example and switch a tool off, and members see both', async () => {
  const member = await server.addUser();
  const as = await addStaff(server, 'admin');
  const { user } = await openConsole('/ai-examples', { server, domains: [aiToolsConsole], as });
  await user.click(await button('Add an example'));
  await user.selectOptions(await screen.findByLabelText('Tool'), 'Vision');
  await user.selectOptions(screen.getByLabelText('Topic'), 'Travel');
  for (const label of ['Title (Thai)', 'Title (English)', 'Prompt (Thai)', 'Prompt (English)']) {
    await user.click(screen.getByLabelText(label));
    await user.paste(`New ${label}`);
  }
  await user.click(await button('Save'));
  await sees('New Title (English)');

  await openConsole('/ai-tools', { server, domains: [aiToolsConsole], as });
  const row = within((await screen.findByText('Vision')).closest('tr'));
  await user.click(row.getByRole('button', { name: 'Turn off' }));
  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Turn off' }));
  await row.findByText('Off');
  await expect(member.start({ tool: 'vision' })).rejects.toMatchObject({ code: 'unavailable' });

  await open('/ai/gemini_vision_pro/example/category?topic=travel', member);
  await user.click((await screen.findAllByRole('link', { name: 'Use this' })).at(-1));
  await screen.findByDisplayValue('New Prompt (English)');
  await sees('This tool is not available right now.');
});

test('a tool that makes two pictures or more says that its lowest rate is for one', async () => {
  await open('/models_mixer', await server.addUser());
  await sees('From 1.50 credits a picture');
  expect(await button('Create · 3.00 credits')).toBeVisible();
});

test('every tool has its route', () => {
  expect(aiToolsDomain.routes.map(({ path }) => path)).toEqual(
    expect.arrayContaining(TOOLS.map(({ path }) => path)),
  );
});

test('every picture tool has its drawing, and every style its thumbnail', () => {
  expect(PICTURE_TOOLS.filter(({ id }) => !drawingOf('tools', id))).toEqual([]);
  const drawn = PICTURE_TOOLS.flatMap(({ fields }) => Object.values(fields)).filter(
    ({ drawings }) => drawings,
  );
  const lacking = drawn.flatMap(({ drawings, choices }) =>
    choices.filter(({ value }) => !thumbnailOf(drawings, value)),
  );
  expect([drawn.length > 0, lacking]).toEqual([true, []]);
});

test('a featured example takes the place of a tool’s drawing, until it is withdrawn', async () => {
  const member = await server.addUser();
  const admin = await addStaff(server, 'admin');
  const asAdmin = (call, input) => server.call(call, input, { token: admin.token });
  async function shownOn(route, mark) {
    await open(route, member);
    const [pair] = await screen.findAllByRole('img', { name: `${mark}: before and after` });
    return [...pair.querySelectorAll('img')].map(({ src }) => src).join();
  }
  const { id: beforeFileId } = await server.upload(admin, EXAMPLE_PICTURE);
  const { id: fileId } = await server.upload(admin, EXAMPLE_PICTURE);
  const words = { th: 'ชายหาด', en: 'A beach' };
  await asAdmin(saveExample, {
    tool: 'erase',
    topic: 'travel',
    title: words,
    prompt: words,
    options: {},
    beforeFileId,
    fileId,
  });
  for (const route of ['/eras', '/ai/extra_package/edit_image'])
    expect(await shownOn(route, 'Example')).toMatch(new RegExp(`${beforeFileId}.*${fileId}`));

  const saved = (await asAdmin(listAllExamples, {})).at(-1);
  await asAdmin(saveExample, { ...saved, featured: false });
  expect(await shownOn('/eras', 'Illustration')).toContain('erase.svg');
  await asAdmin(removeExample, { id: saved.id });
  expect(await filesOf(server.db, [beforeFileId, fileId])).toEqual([]);
});

test('a corporate’s cap is named as the cause', async () => {
  const { user } = await open(
    '/ai/gemini_chat?prompt=Hello',
    await server.addUser({ own: 0, pool: 1000, cap: 5 }),
  );
  await user.click(await button('Send · up to 1.99 credits'));
  await sees(/monthly cap leaves too little: this costs 1.99, and you can spend 0.05/);
});

test('staff give an example its options, and it opens the tool with them', async () => {
  const member = await server.addUser();
  const as = await addStaff(server, 'admin');
  const { user } = await openConsole('/ai-examples', { server, domains: [aiToolsConsole], as });
  await user.click(await button('Add an example'));
  await user.selectOptions(await screen.findByLabelText('Tool'), 'Try many ideas (FLUX Schnell)');
  await user.click(screen.getByRole('radio', { name: 'Portrait 9:16' }));
  await user.click(screen.getByRole('radio', { name: '2' }));
  for (const label of ['Title (Thai)', 'Title (English)', 'Prompt (Thai)', 'Prompt (English)']) {
    await user.click(screen.getByLabelText(label));
    await user.paste(label.startsWith('Title') ? 'Two cats' : 'Cats [sandbox:partial]');
  }
  await user.click(await button('Save'));
  await sees('Two cats');

  await open('/ai/example', member);
  await user.click(await screen.findByRole('link', { name: 'Two cats' }));
  await sees('Portrait 9:16');
  await user.click(await screen.findByRole('link', { name: 'Use this' }));
  await user.click(await button('Create · 1.00 credits'));
  await sees('You are number 1 in the queue');
  await server.runJobs();
  await sees('1 picture was declined or failed, and was not charged.');
  await sees('Cost 0.50 credits');
  const [{ request }] = await server.billed('replicate');
  expect(request.input).toMatchObject({ aspect_ratio: '9:16', num_outputs: 2 });
});

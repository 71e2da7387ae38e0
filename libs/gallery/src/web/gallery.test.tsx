// @vitest-environment jsdom
import { queryClient, request } from '@krapao/api-client';
import { openApp } from '@krapao/frame/testing';
import { quotaMb } from '@krapao/media/server';
import { GalleryPicker } from '@krapao/media/web';
import { logout } from '@krapao/member/contract';
import { localeProblems } from '@krapao/testing';
import { button } from '@krapao/testing/screen';
import { screen, waitFor, within } from '@testing-library/react';
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { galleryDomain } from '.';
import * as calls from '../contract';
import { bootGallery, fingerprintOf, photoOf } from '../testing';
import en from './locales/en.json';
import th from './locales/th.json';
import { clearStash } from './tasks/stash';

// jsdom has no IndexedDB.
vi.mock('./tasks/stash', { spy: true });

const server = await bootGallery();
afterAll(() => server.stop());
afterEach(() => vi.unstubAllEnvs());

const open = (route, as) => openApp(route, { server, domains: [galleryDomain], as });
const dialog = (name) => screen.findByRole('dialog', { name });
const fileOf = (content, name) => new File([content], name, { type: 'image/jpeg' });
const countOf = async (member) => (await member.call(calls.listItems, {})).items.length;
const choose = (user, files) => user.upload(document.querySelector('input[type=file]'), files);

test('both languages have every key and every error', () => {
  expect(localeProblems({ th, en }, calls.galleryErrors.codes)).toEqual([]);
});

test.each([
  ['1', 'Albums', 'No albums yet'],
  ['0', 'Photos', 'No photos yet'],
  [undefined, 'Photos', 'No photos yet'],
])('variant %s opens on %s', async (variant, tab, empty) => {
  vi.stubEnv('VITE_GALLERY_VARIANT', variant);
  await open('/gallery', await server.addMember());
  expect(await screen.findByText(empty)).toBeVisible();
  const tabs = within(screen.getByRole('group', { name: 'View by' })).getAllByRole('button');
  expect(tabs).toHaveLength(4);
  expect(tabs[0]).toHaveTextContent(tab);
  expect(tabs[0]).toHaveAttribute('aria-pressed', 'true');
});

test('a sync skips duplicates, names a bad file and keeps the rest', async () => {
  const member = await server.addMember();
  const known = await photoOf();
  const fresh = await photoOf();
  await server.addPhoto(member, known);
  const { user } = await open('/gallery?tab=album', member);
  await button('Add photos');
  await choose(user, [
    fileOf(known, 'renamed.jpg'),
    fileOf('Not a picture', 'notes.jpg'),
    fileOf('', 'empty.jpg'),
    fileOf(fresh, `${'ก'.repeat(199)}🌅.jpg`),
    fileOf(fresh, `${'ก'.repeat(199)}🌅 (1).jpg`),
  ]);
  const result = await dialog('Sync finished');
  expect(result).toHaveTextContent('Added1Duplicates skipped2Could not be added2');
  await waitFor(() => expect(result).toHaveTextContent(/notes\.jpg.*JPEG, PNG/));
  expect(await countOf(member)).toBe(2);
});

test('a phone that kept no copies asks for the photos again, and sends only the rest', async () => {
  const member = await server.addMember();
  const photos = [await photoOf(), await photoOf(), await photoOf()];
  await member.call(calls.beginSync, { fingerprints: photos.map(fingerprintOf) });
  await server.addPhoto(member, photos[0]);
  const { user } = await open('/gallery?tab=album', member);
  await button('Choose them again');
  expect(screen.getByText(/A sync stopped at 1 of 3 photos/)).toBeVisible();
  await choose(
    user,
    photos.map((photo, n) => fileOf(photo, `${n}.jpg`)),
  );
  expect(await dialog('Sync finished')).toHaveTextContent('Added2Duplicates skipped1');
  expect((await member.call(calls.getTasks, {})).sync).toBeNull();
});

test('album improvement cannot be dismissed, and is still there when the app opens again', async () => {
  const member = await server.addMember();
  await server.addPhoto(member);
  const first = await open('/gallery?tab=place&open=improve', member);
  await first.user.click(await button('Start'));
  await screen.findByText('0 of 1');
  await first.user.keyboard('{Escape}');
  expect(within(await dialog('Album improvement')).queryByRole('button')).toBeNull();

  await open('/gallery?tab=place', member);
  await screen.findByText('0 of 1');
  await server.runJobs();
  expect(await dialog('Albums improved')).toHaveTextContent('Checked1Updated0');
});

const prolific = await server.addMember();
for (let count = 0; count < 92; count++) await server.addPhoto(prolific);

test('Select day takes the whole day, beyond the page that is loaded', async () => {
  // With jsdom's rows of no height, the day's heading would count as scrolled past.
  const height = vi.spyOn(HTMLElement.prototype, 'offsetHeight', 'get').mockReturnValue(100);
  onTestFinished(() => height.mockRestore());
  const { user } = await open('/gallery?tab=timeline', prolific);
  await user.click(await button('Select'));
  await user.click(await button('Select day'));
  await screen.findByRole('heading', { name: /92/ });
});

test('deleting a photo deep in the timeline reads none of its pages again', async () => {
  const member = prolific;
  const fetched = vi.spyOn(globalThis, 'fetch');
  const pagesRead = () =>
    fetched.mock.calls.filter(([sent]) => sent.url?.endsWith(calls.listItems.path)).length;
  const loaded = () =>
    queryClient
      .getQueriesData({ queryKey: [calls.listItems.path] })
      .flatMap(([, { pages }]) => pages.flatMap(({ items }) => items));

  const { user } = await open('/gallery?tab=timeline', member);
  await user.click(await button(/more/i));
  await waitFor(() => expect(loaded()).toHaveLength(92));
  expect(pagesRead()).toBe(2);

  await user.click(await button('Select'));
  await user.click((await screen.findAllByRole('button', { name: /^Photo.+\d/ }))[0]);
  await user.click(await button('Delete'));
  await user.click(await button('Delete permanently'));
  await screen.findByText('Deleted');
  await waitFor(() => expect(queryClient.isFetching()).toBe(0));
  expect(loaded()).toHaveLength(91);
  expect(pagesRead()).toBe(2);
  fetched.mockRestore();
});

test('an album that is gone leads back to the gallery', async () => {
  await open('/gallery?album=gone', await server.addMember());
  const back = await screen.findByRole('link', { name: 'Back to the gallery' });
  expect(back).toHaveAttribute('href', '/gallery?tab=album');
});

test('another library’s screen picks a picture from the gallery', async () => {
  const member = await server.addMember();
  await server.addPhoto(member);
  const onPicked = vi.fn();
  const Tool = () => <GalleryPicker open onClose={vi.fn()} onPicked={onPicked} />;
  const routes = [{ path: '/tool', access: 'protected', screen: Tool }];
  const { user } = await openApp('/tool', {
    server,
    as: member,
    domains: [{ ...galleryDomain, routes }],
  });
  const picture = await button('Picture 1');
  // Node's `fetch` has no page for a path to start from.
  const { fetch } = globalThis;
  vi.spyOn(globalThis, 'fetch').mockImplementationOnce((path) => fetch(server.url + path));
  await user.click(picture);
  await waitFor(() => expect(onPicked.mock.lastCall[0].type).toBe('image/jpeg'));
});

test('full storage stops a sync, which says so and can go on later', async () => {
  const member = await server.addMember();
  await server.set(quotaMb, 0);
  const { user } = await open('/gallery?tab=album', member);
  await button('Add photos');
  await choose(user, [fileOf(await photoOf(), 'a.jpg'), fileOf(await photoOf(), 'b.jpg')]);
  const result = await dialog('Sync stopped');
  await waitFor(() => expect(result).toHaveTextContent(/storage.*Still to upload2/i));
  await user.click(await button('OK'));
  await user.click(await button('Leave the rest'));
  await waitFor(() => expect(screen.queryByText(/A sync stopped/)).toBeNull());
});

test('a 401 removes the copies of a sync that stopped', async () => {
  const member = await server.addMember();
  await server.set(quotaMb, 0);
  const { user } = await open('/gallery?tab=album', member);
  await button('Add photos');
  await choose(user, [fileOf(await photoOf(), 'a.jpg')]);
  await dialog('Sync stopped');
  await member.call(logout, {});
  vi.mocked(clearStash).mockClear();
  await expect(request(calls.getTasks, {})).rejects.toMatchObject({ status: 401 });
  expect(clearStash).toHaveBeenCalled();
});

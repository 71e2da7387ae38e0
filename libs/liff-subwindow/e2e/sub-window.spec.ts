import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { WORKSPACE } from '@krapao/journey';

const APP = 'https://app.test';

// Both windows run this page, which holds the library and nothing else.
const PAGE = `<button onclick="sub.open({ url: 'https://liff.line.me/1-a/ld', appData: { turns: 3 } }).catch((e) => heard.push(e.code))">Open</button>
<script src="/library.js"></script>
<script>
  var heard = [];
  var sub = library.createSubWindow({ product: 'krapao', liffId: '1-a', inClient: false, permitted: true }, library.browserHost('', () => ({})));
  for (const name of ['submit', 'cancel', 'close', 'event']) sub.on(name, (value) => heard.push([name, value]));
</script>`;

let script;
test.beforeAll(async () => {
  const lib = {
    entry: join(WORKSPACE, 'libs/liff-subwindow/src/index.ts'),
    name: 'library',
    formats: ['iife'],
  };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib },
  });
  script = output[0].code;
});

test.beforeEach(async ({ context, page }) => {
  await context.route(/^https:/, (route) => {
    const { host, pathname, search } = new URL(route.request().url());
    if (pathname === '/library.js')
      return route.fulfill({ contentType: 'text/javascript', body: script });
    if (pathname.endsWith('/subWindow/origin'))
      return route.fulfill({ json: { origin: APP, subwindowCommonModule: false } });
    // LINE's host sends a mini-app's address on to its endpoint.
    const body =
      host === 'liff-ext.line.me'
        ? `<script>location.replace('${APP}/ld${search}')</script>`
        : PAGE;
    return route.fulfill({ contentType: 'text/html', body });
  });
  await page.goto(APP);
});

async function openChild(page) {
  const [child] = await Promise.all([page.waitForEvent('popup'), page.getByRole('button').click()]);
  await child.waitForURL(`${APP}/ld?*`);
  expect(await child.evaluate('sub.getAppData()')).toEqual({ turns: 3 });
  return child;
}

/** Waits out several closure polls, so that a second event would have come. */
async function expectHeard(page, events) {
  await expect.poll(() => page.evaluate('heard')).toEqual(events);
  await page.waitForTimeout(600);
  expect(await page.evaluate('heard')).toEqual(events);
}

for (const ending of ['submit', 'cancel']) {
  test(`a popup sends an event, then its ${ending}, and closes`, async ({ page }) => {
    const child = await openChild(page);
    await child.evaluate(`sub.sendEvent('turn', 'left')`);
    await Promise.all([
      child.waitForEvent('close'),
      child.evaluate(`void setTimeout(() => sub.${ending}({ ok: 1 }), 50)`),
    ]);
    await expectHeard(page, [
      ['event', { eventName: 'turn', data: 'left' }],
      [ending, { ok: 1 }],
    ]);
    expect(await page.evaluate(`sessionStorage['krapao:1-a:subWindowStatusUpdated']`)).toBe('true');
  });
}

test('a popup that the member closes fires close once', async ({ page }) => {
  await (await openChild(page)).close();
  await expectHeard(page, [['close', {}]]);
});

test('a blocked popup has its own code', async ({ page }) => {
  // Playwright turns the popup blocker off. This is what a browser does with it on.
  await page.evaluate('void (window.open = () => null)');
  await page.getByRole('button').click();
  await expectHeard(page, ['CREATE_SUBWINDOW_FAILED']);
});

test('a message from another origin is ignored, even from the popup itself', async ({ page }) => {
  const child = await openChild(page);
  const id = new URL(child.url()).searchParams.get('subWindowId');
  await child.evaluate(`location.assign('https://other.test/')`);
  await child.waitForURL('https://other.test/');
  await child.evaluate(`opener.postMessage({ id: '${id}', status: 'submit', result: '{}' }, '*')`);
  await expectHeard(page, []);
});

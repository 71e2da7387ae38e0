import nx from '@nx/eslint-plugin';

export const TESTS = ['**/*.{test,spec,cy}.{ts,tsx}'];
export const TEST_CODE = [
  ...TESTS,
  '**/src/testing/**',
  '{apps,libs}/*/e2e/**',
  'tools/{bench,simulation}/**',
  'apps/api/bench/**',
];

/** A core library may import only those before it. The other direction is a port. */
export const CORE_ORDER = ['staff', 'member', 'media', 'payments'];

/** What each kind of project may import, where `kinds` are open to domains and core libraries. */
function projectRule(kinds, { inTests = false } = {}) {
  const allow = (sourceTag, tags) => ({
    sourceTag,
    onlyDependOnLibsWithTags: [
      ...tags,
      'type:shared',
      ...(inTests ? ['type:testing', 'type:e2e'] : []),
    ],
  });
  const cores = CORE_ORDER.map((name) => `core:${name}`);
  const depConstraints = [
    allow('type:domain', ['type:core', ...kinds]),
    ...cores.map((tag, index) => allow(tag, [...cores.slice(0, index), ...kinds])),
    allow('type:browser', ['type:browser', ...(inTests ? ['type:node'] : [])]),
    allow('type:node', ['type:node']),
    allow('type:shared', []),
    allow('side:browser', ['type:domain', 'type:core', 'type:browser', 'type:tool']),
    allow('side:node', ['type:domain', 'type:core', 'type:node', 'type:tool']),
    allow('type:e2e', ['type:node', 'type:testing', 'type:e2e']),
    allow('type:tool', []),
    allow('type:bench', ['type:bench', 'type:domain', 'type:core', 'type:node']),
    { sourceTag: 'type:testing', onlyDependOnLibsWithTags: [] },
  ];
  return { '@nx/enforce-module-boundaries': ['error', { depConstraints }] };
}

/** Nx sees projects, not the folders inside one, so the sides are told apart by import path. */
function importBan(pattern, message) {
  const nodes = 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration';
  return { selector: `:matches(${nodes})[source.value=/${pattern}/]`, message };
}

const SLASH = '\\u002F';
const folderBan = (folder, message) =>
  importBan(`^(\\.|@krapao).*${SLASH}${folder}(${SLASH}|$)`, message);

const noServer = folderBan('server', 'Code that ships to a browser never imports server code.');
const noScreens = folderBan('(web|console)', 'Only screens and their apps import screens.');
const noConsole = folderBan('console', 'Member screens never import the console.');
const noTesting = folderBan('testing', 'Only tests import test support.');
const noStandIn = folderBan('stand-in', 'Only the sandbox and tests import a stand-in.');
const noNode = importBan('^node:', 'Node modules do not exist in a browser.');
const noLiff = importBan(`^@line${SLASH}liff`, 'Use @krapao/line: it owns the LIFF SDK.');
const noColours = {
  selector: 'Literal[value=/^(#[0-9a-fA-F]{3,8}|(rgb|hsl)a?\\(.*)$/]',
  message: 'Use a colour token of @krapao/ui.',
};
// The rules of hooks do not see that `?.` may skip the call.
const noSkippedHook = {
  selector: 'ChainExpression MemberExpression > CallExpression.property[callee.name=/^use[A-Z]/]',
  message: 'An optional chain may skip this hook. Call it on a line of its own.',
};
const inBrowser = [noServer, noNode, noTesting, noSkippedHook];

const side = (files, kinds, bans) => ({
  files,
  ignores: TEST_CODE,
  rules: { ...projectRule(kinds), 'no-restricted-syntax': ['error', ...bans] },
});

// Where several entries match a file, the last one holds.
export const boundaries = [
  { plugins: { '@nx': nx } },
  side(['**/*.{js,ts,tsx}'], [], []),
  side(['libs/*/src/**'], [], inBrowser),
  side(['libs/*/src/contract/**'], [], [...inBrowser, noScreens]),
  side(
    ['libs/*/src/web/**', 'apps/shell/src/**'],
    ['type:browser'],
    [...inBrowser, noConsole, noLiff, noColours],
  ),
  side(
    ['libs/*/src/console/**', 'apps/console/src/**'],
    ['type:browser'],
    [...inBrowser, noLiff, noColours],
  ),
  side(
    ['libs/*/src/server/**', 'libs/server/*/src/**', 'apps/api/src/**'],
    ['type:node'],
    [noScreens, noTesting, noStandIn],
  ),
  side(['libs/**/stand-in/**', 'apps/sandbox/src/**'], ['type:node'], [noScreens, noTesting]),
  { files: ['libs/{testing,journey}/src/**'], rules: { 'no-restricted-syntax': 'off' } },
  { files: TEST_CODE, rules: projectRule(['type:browser', 'type:node'], { inTests: true }) },
];

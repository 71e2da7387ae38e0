import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

const inWorkspace = (path: string): string => resolve(import.meta.dirname, '../../..', path);
const SAMPLE = inWorkspace('apps/shell/src/sample.tsx');
const APP_DOMAINS = inWorkspace('apps/shell/src/domains.ts');

const IMPORTS = `
  import type { NavItem } from '@krapao/frame';
  import { absoluteLink } from '@krapao/protocol';
  import * as staff from '@krapao/staff/console';
  import { ButtonLink, Navigate, Screen, useNavigate } from '@krapao/ui';
  declare const id: string;`;

const LIVE = [
  '<ButtonLink to="/help" />',
  '<Navigate to={`/help?id=${id}`} />',
  "useNavigate()('/')",
  '<staff.Link to={`/members/${id}`} />',
  "absoluteLink(id, '/recovery')",
];
const DEAD = [
  '<ButtonLink to="/helps" />',
  '<ButtonLink to={id} />',
  '<Navigate to={`/help/${id}`} />',
  '<Screen title="" back="/nowhere" children />',
  "useNavigate()('/members')",
  "({ to: '/nowhere' }) satisfies Partial<NavItem>",
  '<staff.Link to="/home" />',
  "absoluteLink(id, '/nowhere')",
  // Served until its domain is taken off the list, below.
  '<ButtonLink to="/login" />',
];

it('fails the type check on a link that no listed domain serves', { timeout: 180_000 }, () => {
  const edited: Record<string, string> = {
    [SAMPLE]: [IMPORTS, ...LIVE, ...DEAD].join(';\n'),
    [APP_DOMAINS]: readFileSync(APP_DOMAINS, 'utf8').replace('  authDomain,\n', ''),
  };
  const { config } = ts.readConfigFile(inWorkspace('tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, inWorkspace('.'));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => edited[path] ?? ts.sys.readFile(path);
  const roots = [SAMPLE, inWorkspace('apps/api/src/served-paths.d.ts')];
  const program = ts.createProgram(roots, options, host);

  const sample = program.getSourceFile(SAMPLE) as ts.SourceFile;
  const lines = sample.text.split(/;?\n/);
  const refused = program
    .getSemanticDiagnostics(sample)
    .map(({ start = 0 }) => lines[sample.getLineAndCharacterOfPosition(start).line]);
  expect(refused).toEqual(DEAD);
});

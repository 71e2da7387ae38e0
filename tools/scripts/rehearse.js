import { install, run } from './run.js';

install();
run('vitest run --reporter=verbose .rehearsal.test.ts', { KRAPAO_REHEARSE: 'true' });

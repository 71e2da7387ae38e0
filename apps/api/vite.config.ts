import { nodeApp, taskEntries } from '@krapao/tools/vite';

export default nodeApp('api', { krapao: 'src/main.ts', ...taskEntries() });

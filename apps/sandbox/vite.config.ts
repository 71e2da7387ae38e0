import { nodeApp } from '@krapao/tools/vite';

export default nodeApp('sandbox', { sandbox: 'src/sandbox.ts' });

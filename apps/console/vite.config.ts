import { browserApp } from '@krapao/tools/vite';

export default browserApp('console');

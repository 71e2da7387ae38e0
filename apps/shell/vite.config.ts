import { browserApp } from '@krapao/tools/vite';

export default browserApp('shell', {
  hasFirstScreens: true,
  commonParts:
    /libs\/(ui\/src\/.*\/(screen|notice|list-row|badge|chips|use-filter)|thai\/src\/(format-date|amount)|media\/src\/(contract\/pictures|web\/file-url)|api-client\/.*\/define-draft)\.tsx?$|components\/grid\/grid/,
});

export type { ConsoleDomain, ConsoleScreen } from './console-domain';
export { staffConsole } from './domain';
export { Console } from './frame/console';
export { useMe } from './frame/contexts';
export { Confirm, Dialog } from './kit/dialog';
export { Page } from './kit/page';
export { SmallButton } from './kit/small-button';
export { DataTable, type Column } from './kit/table/data-table';
export { SearchBox, SelectFilter, useSearch } from './kit/table/filters';

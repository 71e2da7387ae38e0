/**
 * The paths that are served, under `app` and `console`. Each app adds its own from its list of
 * domains, so a dead link in any library fails that app's type check. A library that is checked
 * alone sees none, and takes any path.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- the apps fill it
export interface ServedPaths {}

export type AnyPath = `/${string}`;

/** The paths of a route table. One whose paths were widened would match every link, so it has none. */
export type PathsOf<Route> = Route extends { path: infer Path extends AnyPath }
  ? AnyPath extends Path
    ? never
    : Path
  : never;

/** A path with any text in place of its `{product}` or its last part's `:id`. */
type Filled<Path extends string> = Path extends `${infer Start}{product}${infer End}`
  ? `${Start}${string}${End}`
  : Path extends `${infer Start}/:${string}`
    ? `${Start}/${string}`
    : Path;

type PathIn<App extends string> =
  ServedPaths extends Record<App, infer Path extends string> ? Filled<Path> : AnyPath;

/** A query alone stays on the same screen. */
type LinkTo<Path extends string> = Path | `${Path}${'?' | '#'}${string}` | `?${string}`;

/** A screen of the member app. */
export type AppPath = PathIn<'app'>;
/** The same, with any query or fragment. Whatever holds a link has this type, and never `string`. */
export type AppLink = LinkTo<AppPath>;
/** A screen of the console, without `/console`. */
export type ConsoleLink = LinkTo<PathIn<'console'>>;

/** A link as a whole address, for a message, a QR or a provider's way back. */
export function absoluteLink(base: string, link: AppLink): string {
  return base + link;
}

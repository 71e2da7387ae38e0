import { expect, type Page } from '@playwright/test';
import { readingTest, test as changingTest } from '../fixtures';
import { logInByWire, send } from '../member-client';
import { expectTypingToOutlastReload } from '../outlast-reload';
import { SCREEN_BYTES, screenScales, scriptsOf } from '../scripts';
import { LANGUAGES, logIn } from '../steps';
import { visitorOf, type Visitor } from './visitor';

const MEMBER = 'demo-verified';

/** Makes a call as the member, and gives its `data`. */
type Ask = <Data>(path: string, input?: object) => Promise<Data>;

/** The screen that links to it, or a function that gives its query. */
type WayToDetail = string | ((ask: Ask) => Promise<string>);

export interface MemberRoutePlan {
  /** The screens that need an id, and how to get a real one. */
  details?: Record<string, WayToDetail>;
  /** The demo member who has those ids, if `demo-verified` does not. */
  detailsOf?: string;
  /** Whether getting those ids changes the demo, which then cannot be shared. */
  changesDemo?: true;
  /** The other routes that send `demo-verified` elsewhere, for want of a draft or a state. */
  leadElsewhere?: string[];
  /** The routes whose first field is a secret or a search, and so need not outlast a reload. */
  forgetsTyping?: string[];
}

async function linkTo(route: string, page: Page, visitor: Visitor, list: string): Promise<string> {
  await visitor.open(list);
  // Not the first, which a screen may show anyway when it is given no id.
  const link = page.locator(`a[href^="${route}?"]`).last();
  return (await link.getAttribute('href')) ?? '';
}

export function checkMemberRoutes(routes: string[], plan: MemberRoutePlan): void {
  const { details = {}, detailsOf = MEMBER, leadElsewhere = [], forgetsTyping = [] } = plan;
  const test = plan.changesDemo ? changingTest : readingTest;

  for (const language of LANGUAGES) {
    test(`every route opens, and every detail with a real id (${language})`, async ({
      page,
      demo,
    }) => {
      test.slow();
      await logIn(page, MEMBER, language);
      // Only a page that is loaded afresh shows all that it fetches.
      const weigh = language === 'th' ? await screenScales(page) : undefined;
      const visitor = visitorOf(page, language);
      const fallbacks = new Map<string, string>();
      const ledElsewhere: string[] = [];

      for (const route of routes) {
        const { path, text } = await visitor.open(route);
        await visitor.check(route);
        fallbacks.set(route, text);
        if (path !== route && !details[route]) ledElsewhere.push(route);
        // One that led elsewhere has fetched two screens.
        if (path === route && weigh)
          expect
            .soft(weigh(await scriptsOf(page)), `JavaScript of ${route}`)
            .toBeLessThanOrEqual(SCREEN_BYTES);
        if (path === route && language === 'th' && !forgetsTyping.includes(route))
          await expectTypingToOutlastReload(page);
      }
      const unchecked = 'List a route that leads elsewhere in `details` or `leadElsewhere`';
      expect.soft(ledElsewhere.sort(), unchecked).toEqual(leadElsewhere.toSorted());

      if (detailsOf !== MEMBER) await logIn(page, detailsOf, language);
      let token: string | undefined;
      const ask: Ask = async (path, input = {}) => {
        token ??= await logInByWire(demo.url, detailsOf);
        return send(demo.url, path, input, { token });
      };
      for (const [route, way] of Object.entries(details)) {
        const address =
          typeof way === 'string'
            ? await linkTo(route, page, visitor, way)
            : route + (await way(ask));
        const { path, text, refused } = await visitor.open(address);
        await visitor.check(`${route}-detail`);
        expect({ path, refused }, address).toEqual({ path: route, refused: [] });
        expect(text, `${address} shows more than its fallback`).not.toBe(fallbacks.get(route));
      }
    });
  }
}

import type { Db } from '@krapao/db';
import { html, Html, type StandIn } from '@krapao/http/stand-in';
import { scenesWith } from '../tour/play-scene';
import { renderTour } from '../tour/render-tour';
import styles from './page.css?raw';
import { renderStaff } from './staff';
import { renderSwitches } from './switches';

const section = (id: string, title: string, content: Html): Html =>
  html`<section id="${id}">
    <h2>${title}</h2>
    ${content}
  </section>`;

const renderWaits = (skipped: boolean): Html =>
  html`<form method="post" action="/sandbox/skip-waits">
    <p>
      Money from a bank card, a new payout account, a recovery and a PIN reset each wait a day or
      more. ${skipped && html`<strong>Those that were waiting have been moved on.</strong>`}
    </p>
    <button>Skip the waits</button>
  </form>`;

export async function renderPage(
  db: Db,
  standIns: readonly StandIn[],
  query: Record<string, string>,
): Promise<Html> {
  const panels = standIns.map(
    async ({ name, title, panel }) => panel && section(name, title, await panel(db, query)),
  );
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Krapao sandbox</title>
        <link rel="icon" href="data:," />
        <style>
          ${new Html(styles)}
        </style>
      </head>
      <body>
        <header>
          <h1>Krapao sandbox</h1>
          <p>This page plays the outside services. No money or message here is real.</p>
          <nav>
            <a href="/">Open the app</a> <a href="/console/">Open the console</a>
            <a href="/sandbox/">Refresh</a>
          </nav>
        </header>
        <main>
          ${renderTour(scenesWith(standIns))}${await Promise.all(panels)}${section('waits', 'Waits', renderWaits('skipped' in query))}${section('staff', 'Staff', renderStaff(db.now()))}${section('switches', 'Switches', await renderSwitches(db, standIns))}
        </main>
      </body>
    </html>`;
}

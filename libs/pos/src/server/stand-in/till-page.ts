import { html, Html } from '@krapao/http/stand-in';
import { formatBaht } from '@krapao/thai';
import { renderSVG } from 'uqr';

export interface TillCharge {
  id: string;
  status: string;
  amountSatang: number;
  refundedSatang: number;
  reference: string;
  payUrl: string;
}

export interface Heard {
  type: string;
  reference: string;
}

const STYLE = `body { font: 16px/1.5 system-ui; max-width: 44rem; margin: 1rem auto; padding: 0 1rem }
  form { display: flex; flex-wrap: wrap; gap: .5rem; align-items: end } label { display: grid }
  input, button { font: inherit; padding: .5rem } li { margin-bottom: 1rem } svg { width: 12rem; display: block }
  [role=status] { background: #fff4d1; padding: .5rem; overflow-wrap: anywhere }`;

const action = (name: string, id: string, label: string): Html =>
  html`<form method="post" action="/sandbox/till/${name}">
    <button name="id" value="${id}">${label}</button>
  </form>`;

function renderCharge({ id, status, amountSatang, reference, payUrl }: TillCharge): Html {
  const qr = new URL(payUrl).searchParams.get('qr');
  const waiting = (): Html =>
    html`${new Html(renderSVG(payUrl))}
      <a href="/sandbox/store/visit?qr=${qr}" target="_blank">Pay as demo-verified</a>
      ${action('cancel', id, 'Cancel')}`;
  return html`<li>
    ${reference} · ${formatBaht(amountSatang)} · <b>${status}</b>
    ${status === 'waiting' && waiting()} ${status === 'paid' && action('refund', id, 'Refund')}
  </li>`;
}

export function renderTill(charges: TillCharge[], heard: Heard[], said?: string): Html {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Sandbox till</title>
        <link rel="icon" href="data:," />
        <style>
          ${new Html(STYLE)}
        </style>
      </head>
      <body>
        <main>
          <h1>Sandbox till</h1>
          <p>
            It uses only the <a href="/merchant/v1/openapi.json">merchant API</a>, with the key of
            demo-merchant’s store. <a href="/sandbox/till">Refresh</a> ·
            <a href="/sandbox/">Sandbox</a>
          </p>
          ${said && html`<p role="status">${said}</p>`}
          <h2>Charge</h2>
          <form method="post" action="/sandbox/till/charge">
            <label>Baht <input name="amount" value="120" inputmode="decimal" required /></label>
            <label>Reference <input name="reference" value="Table 4" required /></label>
            <button>Charge</button>
          </form>
          <ul>
            ${charges.map(renderCharge)}
          </ul>
          <h2>Points for cash</h2>
          <form method="post" action="/sandbox/till/award">
            <label>Mobile <input name="mobile" value="0800000001" required /></label>
            <label
              >Baht in cash <input name="amount" value="250" inputmode="decimal" required
            /></label>
            <label>Receipt <input name="receipt" required /></label>
            <button>Give points</button>
          </form>
          <h2>Webhooks whose signature it verified</h2>
          <ul>
            ${heard.map(({ type, reference }) => html`<li>${type} · ${reference}</li>`)}
          </ul>
          <form method="post" action="/sandbox/till/listen">
            <button>Send the store’s webhooks here</button>
          </form>
        </main>
      </body>
    </html>`;
}

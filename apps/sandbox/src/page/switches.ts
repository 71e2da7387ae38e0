import type { Db } from '@krapao/db';
import { appSettings } from '@krapao/http';
import { faultOf, FAULTS, html, setFault, type Html, type StandIn } from '@krapao/http/stand-in';
import { changeSetting, readSetting } from '@krapao/settings';

const FLAGS = [appSettings.maintenance, appSettings.blockDevTools];

function choice(name: string, label: string, options: readonly string[], chosen: string): Html {
  return html`<label>
    ${label}
    <select name="${name}">
      ${options.map((option) => html`<option ${option === chosen && 'selected'}>${option}</option>`)}
    </select>
  </label>`;
}

export async function renderSwitches(db: Db, standIns: readonly StandIn[]): Promise<Html> {
  const flags = FLAGS.map(async (flag) =>
    choice(flag.key, flag.label.en, ['off', 'on'], (await readSetting(db, flag)) ? 'on' : 'off'),
  );
  const faults = standIns.map(async ({ name }) =>
    choice(name, `Fault in ${name}`, FAULTS, await faultOf(db, name)),
  );
  return html`<form method="post" action="/sandbox/switches">
    ${await Promise.all([...flags, ...faults])}<button>Apply</button>
  </form>`;
}

/** Changes only the switches that the form names. */
export async function applySwitches(
  db: Db,
  standIns: readonly StandIn[],
  form: Record<string, string>,
): Promise<void> {
  await db.transaction(async (tx) => {
    for (const flag of FLAGS.filter(({ key }) => key in form)) {
      const value = form[flag.key] === 'on';
      if (value !== (await readSetting(tx, flag)))
        await changeSetting(tx, flag, { value, by: 'sandbox' });
    }
    for (const { name } of standIns) {
      const fault = FAULTS.find((known) => known === form[name]);
      if (fault) await setFault(tx, name, fault);
    }
  });
}

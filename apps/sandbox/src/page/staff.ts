import { html, type Html } from '@krapao/http/stand-in';
import { demoStaffLogins } from '@krapao/staff/server';

export function renderStaff(now: Date): Html {
  const logins = demoStaffLogins(now);
  return html`<p>
      Log in to <a href="/console/" target="_blank">the console</a> with the password
      <code>${logins[0]?.password}</code>.
      <small>A code works once, for about a minute. Refresh this page for new ones.</small>
    </p>
    <table>
      <tr>
        <th>Username</th>
        <th>Role</th>
        <th>Code</th>
        <th>Next</th>
      </tr>
      ${logins.map(
        ({ username, roles, code, nextCode }) =>
          html`<tr>
            <td>${username}</td>
            <td>${roles.join(', ')}</td>
            <td><b>${code}</b></td>
            <td>${nextCode}</td>
          </tr>`,
      )}
    </table>`;
}

import { html, type Html } from '@krapao/http/stand-in';
import { DEMO_PIN } from '@krapao/member/server';
import en from './locales/en.json';
import th from './locales/th.json';
import type { Scene } from './scenes';

function renderScene(scene: Scene): Html {
  const { name } = scene;
  const version = (language: string, words: typeof en): Html =>
    html`<button name="language" value="${language}" lang="${language}">
      <b>${words.scenes[name].title}</b><small>${words.scenes[name].text}</small>
    </button>`;
  return html`<li>
    <form method="post" action="/sandbox/tour/${name}">
      ${version('en', en)}${version('th', th)}
      <code>${'member' in scene ? `demo-${scene.member}` : scene.staff}</code>
    </form>
  </li>`;
}

/** Each scene is offered in both languages, and plays in the one that was tapped. */
export function renderTour(scenes: readonly Scene[]): Html | false {
  return (
    scenes.length > 0 &&
    html`<section id="tour">
      <h2>${en.title} · <span lang="th">${th.title}</span></h2>
      <p>${en.pin} <b>${DEMO_PIN}</b>.<small lang="th">${th.pin} ${DEMO_PIN}</small></p>
      <ul>
        ${scenes.map(renderScene)}
      </ul>
    </section>`
  );
}

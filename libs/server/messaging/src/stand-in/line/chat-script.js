const { document, fetch, setInterval } = globalThis;
const { userId } = document.body.dataset;
const form = document.querySelector('form');
let shown;

async function refresh() {
  const markup = await (await fetch(`/sandbox/chat/log?userId=${userId}`)).text();
  if (markup !== shown) document.querySelector('main').innerHTML = shown = markup;
}

const post = (name, body, type) =>
  fetch(`/sandbox/api/${name}`, { method: 'POST', headers: { 'content-type': type }, body }).then(
    refresh,
  );
const send = (name, fields) =>
  post(name, JSON.stringify({ userId, ...fields }), 'application/json');

form.addEventListener('submit', (event) => {
  event.preventDefault();
  void send('line-say', { text: form.elements.text.value });
  form.reset();
});

form.addEventListener('change', ({ target }) => {
  const [file] = target.files ?? [];
  if (file) void post(`line-picture?userId=${userId}`, file, file.type).then(() => form.reset());
});

document.addEventListener('click', ({ target }) => {
  if (!target.dataset.action) return;
  const action = JSON.parse(target.dataset.action);
  void send(action.type === 'message' ? 'line-say' : 'line-event', action);
});

setInterval(refresh, 1000);

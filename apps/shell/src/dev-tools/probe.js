// A worker. `debugger` does nothing unless developer tools are attached, and then it stops this
// thread alone. The file is served as it is, because the minifier would drop the statement.
addEventListener('message', () => {
  postMessage('entering');
  // eslint-disable-next-line no-debugger
  debugger;
  postMessage('passed');
});

// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { BrowserRouter, Link, Route, Routes } from 'react-router-dom';
import { expect, test } from 'vitest';
import { listenForBack, Sheet, ThemeProvider } from '..';

listenForBack();

function Form() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <input aria-label="Note" />
      <button onClick={() => setOpen(true)}>Open</button>
      {open && (
        <Sheet title="Sheet" onClose={() => setOpen(false)}>
          <Link to="/receipt" replace>
            Pay
          </Link>
        </Sheet>
      )}
    </>
  );
}

const press = (text) => fireEvent.click(screen.getByText(text));
const closed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

function start(path) {
  cleanup();
  history.pushState(null, '', path);
  render(
    <BrowserRouter>
      <Routes>
        <Route path="/" element={<Link to="/form">Home</Link>} />
        <Route path="/form" element={<Form />} />
        <Route path="/receipt" element="Receipt" />
      </Routes>
    </BrowserRouter>,
    { wrapper: ThemeProvider },
  );
}

test('Back closes a sheet and keeps what was typed, and the next Back leaves the screen', async () => {
  start('/');
  press('Home');
  fireEvent.change(screen.getByLabelText('Note'), { target: { value: 'Lunch' } });
  press('Open');
  history.back();
  await closed();
  expect(location.pathname).toBe('/form');
  expect(screen.getByLabelText('Note')).toHaveValue('Lunch');
  history.back();
  await screen.findByText('Home');
});

test('Back closes a sheet on the screen that the app was opened on, each time', async () => {
  start('/form');
  for (let time = 0; time < 2; time++) {
    press('Open');
    history.back();
    await closed();
    expect(location.pathname).toBe('/form');
  }
});

test('a sheet that leads to another screen leaves nothing in the history', async () => {
  start('/');
  press('Home');
  press('Open');
  press('Pay');
  await screen.findByText('Receipt');
  history.back();
  await screen.findByText('Home');
});

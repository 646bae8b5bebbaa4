import { act, cleanup, render, screen as page } from '@testing-library/react';
import { createMemoryRouter, RouterProvider } from 'react-router';
import { afterEach, expect, test, vi } from 'vitest';
import { ErrorPage } from '../../src/dashboard/app/error-pages.js';
import { screen } from '../../src/dashboard/app/screen.js';

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a screen says what is loading, and gives way to the error page after two minutes', async () => {
  vi.useFakeTimers();
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const element = screen(() => new Promise(() => undefined), 'Jobs', 'jobs');
  render(
    <RouterProvider router={createMemoryRouter([{ path: '/', element, errorElement: <ErrorPage /> }])} />,
  );

  await act(() => vi.advanceTimersByTimeAsync(119_999));
  expect(page.getByRole('status').textContent).toBe('Loading jobs...');
  await act(() => vi.advanceTimersByTimeAsync(1));
  expect(page.getByRole('status').textContent).toContain('Unexpected Application Error!');
});

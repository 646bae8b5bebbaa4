import { expect, test } from 'vitest';
import { refusalOf } from '../../support/clients.js';
import { farhire } from '../../support/command-line.js';
import { saved } from '../../support/imports.js';
import { lastActions, newOperator } from '../../support/operator.js';
import { useServer } from '../../support/server.js';

const server = useServer({ APPROVE_FIRST_JOB: 'on' });
const admin = (...args) => farhire(['admin', ...args], server.settings);

test('admin makes and unmakes an operator, which holds at once for a running session and is logged', async () => {
  const [witness, person] = [await newOperator(server), await server.seeker()];
  expect((await refusalOf(person.listReports())).status).toBe(403);

  expect(await admin('add', ` ${person.email.toUpperCase()}`)).toMatchObject({ status: 0 });
  expect((await person.getUser({ id: person.id })).user.isOperator).toBe(true);
  expect((await person.listReports()).count).toBe(0);
  expect((await admin('list')).stdout).toContain(person.email);

  expect(await admin('remove', person.email)).toMatchObject({ status: 0 });
  expect((await refusalOf(person.listReports())).status).toBe(403);
  expect(await lastActions(witness, 2)).toMatchObject([
    { action: 'operator.removed', operatorEmail: null, subject: person.email },
    { action: 'operator.added', operatorEmail: null, subject: person.email },
  ]);
});

test.each([
  [['add', 'typo@example.com'], 'No account has the address typo@example.com'],
  [['remove', 'typo@example.com'], 'typo@example.com is not an operator'],
  [['add'], 'Use one of'],
  [['promote', 'typo@example.com'], 'Use one of'],
])('admin %j says what is wrong', async (args, message) => {
  expect(await admin(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test('an import on the command line waits for no approval', async () => {
  const file = await saved('Title,Description\nFarrier,Shoe horses.');
  const { stdout } = await farhire(
    ['import', file, '--employer', 'new@example.com', '--json'],
    server.settings,
  );
  expect(JSON.parse(stdout).jobs).toMatchObject([{ hold: null, isOpen: true }]);
});

import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import type { ReaderAnswer, ReaderQuery } from './sqlite-reader.js';

const database = new Database(workerData as string, { readonly: true, timeout: 15_000 });
database.pragma('temp_store = MEMORY');

parentPort?.on('message', ({ sql, parameters }: ReaderQuery) => {
  let answer: ReaderAnswer;
  try {
    answer = { rows: database.prepare(sql).all(parameters) };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    answer = { fault: { message, code } };
  }
  parentPort?.postMessage(answer);
});

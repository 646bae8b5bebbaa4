import { expect, it } from 'vitest';
import { choicesIn, searchUrlOf } from '../../src/core/domain/job-search-url.js';

it('reads back every choice that it wrote', () => {
  const choices = {
    query: 'c++ & c# ',
    workplace: ['remote', 'hybrid'],
    employmentType: ['contract'],
    skills: ['C#', 'Node.js'],
    company: ['Smith, Jones & Co'],
    eligibility: ['eligible', 'unknown'],
    salary: { min: 50, currency: 'EUR', period: 'hour' },
    postedWithinDays: 7,
  };
  expect(choicesIn(searchUrlOf(choices))).toEqual(choices);
  expect(searchUrlOf({ query: '', skills: [] })).toBe('');
});

it('drops what makes no sense in a link, and keeps the rest', () => {
  const url = '?workplace=moon&workplace=remote&pay=5&currency=ZZZ&days=-1&skills=&eligibility=x&query=%E0go';
  expect(choicesIn(url)).toEqual({ workplace: ['remote'], query: '\uFFFDgo' });
});

import fc from 'fast-check';

/** Both hemispheres' daylight saving, half and quarter hours, and both sides of the date line. */
export const anyZone = fc.constantFrom(
  'UTC',
  'Europe/Berlin',
  'Europe/London',
  'America/New_York',
  'America/Los_Angeles',
  'America/St_Johns',
  'America/Santiago',
  'Asia/Kathmandu',
  'Asia/Tokyo',
  'Australia/Lord_Howe',
  'Pacific/Auckland',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
);

const twoDigits = (number) => String(number).padStart(2, '0');
const anyClock = fc
  .integer({ min: 0, max: 95 })
  .map((quarter) => `${twoDigits(quarter >> 2)}:${twoDigits((quarter % 4) * 15)}`);
const anyCountry = fc.constantFrom('BR', 'DE', 'ER', 'NZ', 'US');

export const anyShift = fc.record({ timeZone: anyZone, start: anyClock, end: anyClock });

export const anyJob = fc.record({
  hiresFrom: fc.oneof(fc.constantFrom(null, 'anywhere'), fc.uniqueArray(anyCountry, { minLength: 1 })),
  hours: fc.option(
    fc
      .tuple(anyShift, fc.constantFrom(0, 1, 2.5, 4, 8))
      .map(([shift, minOverlap]) => ({ ...shift, minOverlap })),
  ),
});

export const anyPerson = fc.record({
  country: fc.option(anyCountry),
  timeZone: fc.option(anyZone),
  workingHours: fc.option(fc.record({ start: anyClock, end: anyClock })),
});

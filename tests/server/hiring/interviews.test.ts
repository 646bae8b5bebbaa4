import ICAL from 'ical.js';
import { describe, expect, test } from 'vitest';
import { UNDO_SECONDS } from '../../../src/core/contract/limits.js';
import { addDays, dayIn } from '../../../src/core/domain/calendar.js';
import { isStored } from '../../../src/server/platform/files/file-store.js';
import { newAddress, refusalOf } from '../../support/clients.js';
import { upload } from '../../support/files.js';
import {
  followLink,
  limitedColleague,
  pass,
  stagedJob,
  unzipped,
  viewOf,
} from '../../support/hiring-team.js';
import { applicantsTo, DAY } from '../../support/hiring.js';
import { startFeed } from '../../support/imports.js';
import { startReceiver } from '../../support/receiver.js';
import { useServer } from '../../support/server.js';

const server = useServer({ ALLOW_PRIVATE_URLS: 'on' });

const HOUR = 3600;
const LINK = 'https://meet.example.com/room?a=1,b;c';

/** Read by another library than the one that wrote it. */
function eventIn(mail) {
  const calendar = ICAL.Component.fromString(
    mail.attachments.find(({ contentType }) => contentType === 'text/calendar').content.toString(),
  );
  const { uid, sequence, summary, location, startDate, endDate, attendees, component } = new ICAL.Event(
    calendar.getFirstSubcomponent('vevent'),
  );
  const [startsAt, endsAt] = [startDate, endDate].map((time) => time.toJSDate().toISOString());
  return {
    method: calendar.getFirstPropertyValue('method'),
    status: component.getFirstPropertyValue('status'),
    uid,
    sequence,
    summary,
    location,
    startsAt,
    endsAt,
    attendees: attendees.map((one) => one.getFirstValue().toLowerCase()),
  };
}

async function asked(fields) {
  const scene = await stagedJob(server, fields);
  await scene.manager.updateOwnUser({ timeZone: 'Europe/Berlin' });
  const seeker = await server.seeker();
  const { application } = await seeker.createApplication({
    jobId: scene.job.id,
    timeZone: 'America/Sao_Paulo',
  });
  const { interview } = await scene.manager.createInterview({
    applicationId: application.id,
    interviewerIds: [scene.manager.id],
    minutes: 60,
    link: LINK,
  });
  return { ...scene, seeker, application, id: interview.id };
}

test('an invitation, its move and its cancellation are one event with a rising sequence', async () => {
  const title = 'Engineer; "Maps", Ünïcode\\ END:VEVENT and a title long enough to be folded across lines';
  const { owner, manager, seeker, application, id } = await asked({ title });
  const receiver = await startReceiver();
  await owner.createWebhook({ url: receiver.url });
  const byLink = followLink(server, await server.mailbox.next(seeker.email, /Choose a time/));
  const { slots } = await byLink.listSlots({ id });
  const hoursIn = (timeZone) =>
    slots.map((slot) => Number(new Date(slot).toLocaleString('en-GB', { timeZone, hour: 'numeric' })));
  expect([Math.min(...hoursIn('America/Sao_Paulo')), Math.max(...hoursIn('Europe/Berlin'))]).toEqual([9, 16]);

  for (let time = 0; time < 2; time++) await byLink.bookInterview({ id, startsAt: slots[0] });
  await manager.bookInterview({ id, startsAt: slots[9] });
  expect(await (await fetch((await manager.getCalendar()).feedUrl)).text()).toContain(`UID:${id}`);
  await seeker.cancelInterview({ id, reason: 'I am ill.' });

  for (const { email } of [seeker, manager]) {
    const events = [];
    for (const subject of [
      /is booked|^Interview booked/,
      /has moved|^Interview moved/,
      /is cancelled|^Interview cancelled/,
    ])
      events.push(eventIn(await server.mailbox.next(email, subject)));
    const same = {
      uid: `${id}@farhire`,
      location: LINK,
      summary: expect.stringContaining(title),
      attendees: [`mailto:${email}`],
    };
    expect(events).toMatchObject([
      {
        ...same,
        method: 'REQUEST',
        sequence: 0,
        startsAt: slots[0],
        endsAt: new Date(Date.parse(slots[0]) + HOUR * 1000).toISOString(),
      },
      { ...same, method: 'REQUEST', sequence: 1, startsAt: slots[9] },
      { ...same, method: 'CANCEL', sequence: 2, status: 'CANCELLED' },
    ]);
  }
  expect((await server.mailbox.next(owner.email, /cancelled the interview/)).text).toContain('I am ill.');
  expect((await refusalOf(byLink.bookInterview({ id, startsAt: slots[0] }))).status).toBe(409);
  expect((await manager.getProgress({ id: application.id })).scorecards).toEqual([]);
  await server.drain();
  expect(receiver.calls.map(({ body }) => JSON.parse(body).type).sort()).toEqual([
    'interview.booked',
    'interview.cancelled',
    'interview.moved',
  ]);
});

test('twenty bookings of one slot at once make one', async () => {
  const { owner, job } = await stagedJob(server);
  const people = await applicantsTo(server, job, Array(20).fill('Ada'));
  const ids = [];
  for (const { application } of people)
    ids.push(
      (
        await owner.createInterview({
          applicationId: application.id,
          interviewerIds: [owner.id],
          minutes: 45,
        })
      ).interview.id,
    );
  const startsAt = (await people[0].listSlots({ id: ids[0] })).slots.at(-5);

  const statuses = await Promise.all(
    people.map((person, index) =>
      person.bookInterview({ id: ids[index], startsAt }).then(
        () => 200,
        ({ status }) => status,
      ),
    ),
  );

  expect(statuses.toSorted()).toEqual([200, ...Array(19).fill(409)]);
  expect((await owner.listOwnInterviews()).interviews).toHaveLength(1);
  const loser = statuses.indexOf(409);
  expect((await people[loser].listSlots({ id: ids[loser] })).slots).not.toContain(startsAt);
  expect(
    (
      await refusalOf(
        owner.bookInterview({
          id: ids[loser],
          startsAt: new Date(Date.parse(startsAt) + 600_000).toISOString(),
        }),
      )
    ).status,
  ).toBe(409);
});

test('everyone is reminded of the time that stands, and interviewers are then led to their scorecard', async () => {
  const { manager, seeker, id } = await asked();
  const inHours = (hours) => new Date(server.context.now().getTime() + hours * HOUR * 1000).toISOString();
  await manager.bookInterview({ id, startsAt: inHours(26) });
  await manager.bookInterview({ id, startsAt: inHours(48) });
  const counts = () => [
    server.mailbox.to(seeker.email, /coming up/).length,
    server.mailbox.to(manager.email, /coming up/).length,
    server.mailbox.to(manager.email, /Your scorecard/).length,
  ];

  for (const [hours, expected] of [
    [23, [0, 0, 0]],
    [2, [1, 1, 0]],
    [22.5, [2, 2, 0]],
    [2, [2, 2, 1]],
  ]) {
    await server.skip(hours * HOUR);
    expect(counts()).toEqual(expected);
  }
});

test("a calendar's busy times are kept free, its address stays secret, and its owner is told when it fails", async () => {
  const { manager, seeker, id } = await asked();
  const local = (slot) => new Date(slot).toLocaleString('sv', { timeZone: 'Europe/Berlin' });
  const offered = async () => (await seeker.listSlots({ id })).slots.map(local);
  const all = await offered();
  const [, allDay, skipped, moved, usual] = [...new Set(all.map((slot) => slot.slice(0, 10)))];
  const compact = (day) => day.replaceAll('-', '');
  const event = (...lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT'];
  const berlin = (name, day, hour) => `${name};TZID=Europe/Berlin:${compact(day)}T${hour}0000`;
  const feed = await startFeed(
    [
      'BEGIN:VCALENDAR',
      ...event(
        'UID:daily',
        berlin('DTSTART', '2021-06-07', 14),
        berlin('DTEND', '2021-06-07', 15),
        'RRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR',
        berlin('EXDATE', skipped, 14),
      ),
      ...event(
        'UID:daily',
        berlin('RECURRENCE-ID', moved, 14),
        berlin('DTSTART', moved, 16),
        'DURATION:PT1H',
      ),
      ...event('UID:leave', `DTSTART;VALUE=DATE:${compact(allDay)}`),
      ...event('UID:birthday', `DTSTART;VALUE=DATE:${compact(usual)}`, 'TRANSP:TRANSPARENT'),
      'END:VCALENDAR',
    ].join('\r\n'),
  );
  const linked = await manager.linkCalendar({ url: `${feed.url}?secret=hush` });

  const free = await offered();
  const lostOn = (day) =>
    all.filter((slot) => slot.startsWith(day) && !free.includes(slot)).map((slot) => slot.slice(11, 16));
  expect(free.filter((slot) => slot.startsWith(allDay))).toEqual([]);
  expect([lostOn(skipped), lostOn(moved), lostOn(usual).slice(-2)]).toEqual([
    [],
    ['15:30', '16:00'],
    ['14:00', '14:30'],
  ]);

  feed.status = 404;
  for (let time = 0; time < 2; time++) {
    await pass(server, 400, seeker, manager);
    expect(free).toEqual(expect.arrayContaining((await offered()).slice(0, -2)));
  }
  await server.drain();
  expect(server.mailbox.to(manager.email, /calendar cannot be read/)).toHaveLength(1);
  const settings = await manager.getCalendar();
  expect(settings.linked.problem).toMatch(/HTTP 404/);
  expect(
    JSON.stringify([
      linked,
      settings,
      server.logs,
      server.mailbox.to(manager.email),
      await unzipped((await manager.createDataLink()).url),
    ]),
  ).not.toContain('hush');

  Object.assign(feed, { status: 200, body: '<html>Sign in</html>' });
  expect((await refusalOf(manager.linkCalendar({ url: feed.url }))).fields.url).toMatch(/not a calendar/);
  await manager.renewCalendarFeed();
  expect((await fetch(settings.feedUrl)).status).toBe(404);
});

describe('where private networks are closed', () => {
  const closed = useServer();

  test("a calendar's address on one is refused, and never called", async () => {
    const [member, receiver] = [await closed.employer(), await startReceiver()];
    expect((await refusalOf(member.linkCalendar({ url: receiver.url }))).message).toMatch(/private/);
    expect(receiver.calls).toEqual([]);
  });
});

test('a rejection cancels the interview and withdraws the offer once it is told, and a withdrawal ends the link', async () => {
  const { manager, seeker, application, id } = await asked();
  const byLink = followLink(server, await server.mailbox.next(seeker.email, /Choose a time/));
  await seeker.bookInterview({ id, startsAt: (await seeker.listSlots({ id })).slots.at(-1) });
  const { offer } = await manager.createOffer({ applicationId: application.id, message: 'Join us.' });
  await manager.rejectApplicant({ id: application.id });
  expect((await refusalOf(seeker.acceptOffer({ id: offer.id }))).message).toMatch(/cannot be accepted/);
  expect((await seeker.getTracker({ id: application.id })).tracker).toMatchObject({
    status: 'shortlisted',
    offer: { status: 'open' },
  });

  await server.skip(UNDO_SECONDS + 1);
  expect((await seeker.getTracker({ id: application.id })).tracker).toMatchObject({
    status: 'rejected',
    interviews: [{ status: 'cancelled' }],
    offer: { status: 'withdrawn' },
  });
  expect(eventIn(await server.mailbox.next(manager.email, /^Interview cancelled/)).method).toBe('CANCEL');
  await seeker.withdrawApplication({ id: application.id });
  expect((await refusalOf(byLink.getTracker({ id: application.id }))).status).toBe(401);
});

test("only the hiring company's own site follows an application, and it never sees an offer", async () => {
  const { owner, job, stages } = await stagedJob(server);
  const stranger = await server.employer();
  for (const site of [await owner.addSite(), await stranger.addSite({ lists: 'marketplace' })]) {
    const onSite = await server.onSite(site);
    const { id: applicationId } = (await onSite.createApplication({ jobId: job.id })).application;
    const { id } = (
      await owner.createInterview({
        applicationId,
        interviewerIds: [owner.id],
        minutes: 30,
        message: 'Secret words',
      })
    ).interview;
    await owner.moveApplicants({ ids: [applicationId], stageId: stages[1].id, message: 'Secret words' });
    const { offer } = await owner.createOffer({ applicationId, message: 'Secret words' });
    const [listed] = (await onSite.listApplications()).applications;

    expect(JSON.stringify(listed)).not.toMatch(/Secret words|offer/);
    expect(listed.history.map(({ event }) => event)).toEqual(['applied', 'shortlisted']);
    expect((await refusalOf(onSite.acceptOffer({ id: offer.id }))).status).toBe(403);
    if (site.lists === 'company')
      expect(listed.tracker).toMatchObject({ steps: [{}, { state: 'current' }, {}], interviews: [{ id }] });
    else
      expect([listed.tracker, (await refusalOf(onSite.listSlots({ id }))).status]).toEqual([undefined, 404]);
  }
});

describe('an offer', () => {
  test('is answered by its mailed link, only in its latest form, and makes a hire', async () => {
    const { owner, job, manager } = await stagedJob(server);
    const receiver = await startReceiver();
    const { id: applicationId, email } = (
      await manager.addApplicant({ jobId: job.id, firstName: 'Mina', email: newAddress(), language: 'de' })
    ).application;
    await manager.createInterview({ applicationId, interviewerIds: [manager.id], minutes: 30 });
    const invited = followLink(server, await server.mailbox.next(email, /Termin/));
    const terms = {
      applicationId,
      message: 'Welcome to {company}, {firstName}.',
      fileIds: [(await upload(manager, 'The contract', 'contract.txt')).id],
    };
    const { offer: first } = await manager.createOffer(terms);
    const mina = followLink(server, await server.mailbox.next(email, /Sie haben ein Angebot/));
    await owner.createWebhook({ url: receiver.url });
    const { offer: second } = await manager.createOffer({
      ...terms,
      salary: { min: 90_000, max: 90_000, currency: 'EUR', period: 'year' },
    });

    expect((await invited.getTracker({ id: applicationId })).tracker.offer).toBeUndefined();
    expect((await refusalOf(invited.acceptOffer({ id: second.id }))).status).toBe(404);
    expect((await refusalOf(mina.acceptOffer({ id: first.id }))).message).toMatch(/newer offer/);
    const { offer } = (await mina.getTracker({ id: applicationId })).tracker;
    expect([offer.message, await (await fetch(offer.files[0].url)).text()]).toEqual([
      'Welcome to Tidewater Labs, Mina.',
      'The contract',
    ]);

    const answers = await Promise.all(
      [1, 2, 3].map(() => mina.acceptOffer({ id: second.id, name: 'Mina Park' })),
    );
    await server.skip(UNDO_SECONDS + 1);
    expect(new Set(answers.map((answer) => answer.offer.endedAt)).size).toBe(1);
    expect((await manager.getProgress({ id: applicationId })).offers).toMatchObject([
      { status: 'accepted', typedName: 'Mina Park' },
      { status: 'replaced' },
    ]);
    expect(await viewOf(manager, { id: applicationId, jobId: job.id })).toMatchObject({
      status: 'accepted',
      toldStatus: 'accepted',
      stageId: null,
    });
    expect([
      server.mailbox.to(manager.email, /accepted your offer/).length,
      server.mailbox.to(email, /angenommen/).length,
    ]).toEqual([1, 1]);
    expect(receiver.calls.map(({ body }) => JSON.parse(body).type).sort()).toEqual([
      'application.stage_changed',
      'application.updated',
      'offer.accepted',
      'offer.sent',
    ]);
    for (const late of [
      manager.withdrawOffer({ id: second.id }),
      manager.createOffer(terms),
      mina.declineOffer({ id: second.id }),
    ].map(refusalOf))
      expect((await late).status).toBe(409);
  });

  test('cannot be accepted once it has expired or is withdrawn, and its files go with the account', async () => {
    const { manager, seeker, application } = await asked();
    const today = dayIn(server.context.now(), 'America/Sao_Paulo');
    const file = await upload(manager);
    const make = async (expiresOn) =>
      (
        await manager.createOffer({
          applicationId: application.id,
          message: 'Join us.',
          expiresOn,
          fileIds: [file.id],
        })
      ).offer;
    expect((await refusalOf(make(addDays(today, -1)))).fields).toHaveProperty('expiresOn');
    const lapsing = await make(today);
    await pass(server, DAY, seeker, manager);
    expect((await refusalOf(seeker.acceptOffer({ id: lapsing.id }))).message).toBe('This offer has expired.');

    const { id } = await make();
    await manager.withdrawOffer({ id });
    expect((await refusalOf(seeker.acceptOffer({ id }))).message).toBe('This offer has been withdrawn.');
    await server.mailbox.next(seeker.email, /was withdrawn/);
    await server.deleteAccountOf(seeker);
    await server.drain();
    expect(await isStored(server.context.files, file.id)).toBe(false);
  });
});

test("without a mailbox, a message is mailed with its files and the company's own reply address, and a refusal is shown", async () => {
  const { owner, seeker, application } = await asked();
  const chatId = (await owner.createChat({ userId: seeker.id })).chat.id;
  await owner.saveReplySettings({ replyTo: 'hiring@tidewater.example' });
  await owner.sendMessage({
    chatId,
    text: 'Here is <b>the task</b>.',
    fileIds: [(await upload(owner, 'Sort the tides.', 'task.txt')).id],
  });

  const mail = await server.mailbox.next(seeker.email, /A message from Tidewater Labs/);
  expect([mail.replyTo.text, mail.attachments[0].filename, String(mail.attachments[0].content)]).toEqual([
    'hiring@tidewater.example',
    'task.txt',
    'Sort the tides.',
  ]);
  expect(mail.html).not.toContain('<b>');
  await server.drain();

  server.mailbox.refuseWith(550, '5.1.1 No such user');
  await owner.sendMessage({ chatId, text: 'Are you there?' });
  await server.drain();
  server.mailbox.refuseWith(null);
  expect((await owner.listMessages({ chatId })).messages[1].bounce).toContain('No such user');
  expect((await seeker.listMessages({ chatId })).messages[1].bounce).toBeNull();
  expect((await owner.getProgress({ id: application.id })).activities.at(-1).kind).toBe('mail-bounced');
});

test("a coming interview outlasts a replaced application and its interviewer's removed scorecard", async () => {
  const { owner, job, manager } = await stagedJob(server);
  const [[seeker], interviewer] = [
    await applicantsTo(server, job, ['Ada']),
    await limitedColleague(server, owner, 'Ivo'),
  ];
  const applicationId = seeker.application.id;
  const { interview } = await manager.createInterview({
    applicationId,
    interviewerIds: [interviewer.id],
    minutes: 30,
  });
  const [card] = (await manager.getProgress({ id: applicationId })).scorecards;

  expect((await refusalOf(manager.cancelScorecard({ id: card.id }))).message).toMatch(/coming interview/);
  const replacing = seeker.createApplication({ jobId: job.id, replaces: applicationId });
  expect((await refusalOf(replacing)).message).toMatch(/too far along/);
  expect((await seeker.getTracker({ id: applicationId })).tracker.interviews).toMatchObject([
    { id: interview.id, status: 'asked' },
  ]);
});

test("an erased candidate's calendar is told that the interview is off", async () => {
  const { owner, seeker, application, id } = await asked();
  await seeker.bookInterview({ id, startsAt: (await seeker.listSlots({ id })).slots.at(-1) });
  await owner.erasePerson({ id: application.id });
  expect(eventIn(await server.mailbox.next(seeker.email, /cancelled/)).method).toBe('CANCEL');
});

test("a hire's open offer is withdrawn when the company closes", async () => {
  const owner = await server.employer();
  const [{ application, ...seeker }] = await applicantsTo(server, await owner.postJob(), ['Ada']);
  await owner.acceptApplicant({ id: application.id });
  const { offer } = await owner.createOffer({ applicationId: application.id, message: 'Join us.' });
  await server.deleteAccountOf(owner);

  await server.mailbox.next(seeker.email, /withdrawn/);
  expect((await refusalOf(seeker.acceptOffer({ id: offer.id }))).message).toMatch(/withdrawn/);
});

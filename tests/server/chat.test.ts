import { describe, expect, test } from 'vitest';
import { MAX_MESSAGE_LENGTH } from '../../src/core/contract/limits.js';
import { conversationsOf } from '../../src/server/modules/chat/personal-data.js';
import { UNREAD_MAIL_SECONDS } from '../../src/server/modules/chat/unread-mail.js';
import { refusalOf } from '../support/clients.js';
import { findableSeeker, outreachOf, startChat } from '../support/conversations.js';
import { colleagueOf } from '../support/hiring.js';
import { useServer } from '../support/server.js';

const server = useServer();
const statusOf = async (call) => (await refusalOf(call)).status;
const textsOf = ({ messages }) => messages.map(({ text }) => text);

describe('starting a chat', () => {
  test('both sides and a colleague, all at once, get one chat', async () => {
    const [employer, seeker] = [await server.employer(), await server.seeker()];
    const colleague = await colleagueOf(server, employer);
    await seeker.createApplication({ jobId: (await employer.postJob()).id });
    const replies = await Promise.all([
      employer.createChat({ userId: seeker.id }),
      colleague.createChat({ userId: seeker.id }),
      seeker.createChat({ userId: colleague.id }),
      seeker.createChat({ companyId: employer.user.company.id }),
    ]);

    expect(new Set(replies.map(({ chat }) => chat.id)).size).toBe(1);
    expect(replies.map(({ chat }) => chat.side)).toEqual(['company', 'company', 'seeker', 'seeker']);
    expect(await outreachOf(server, employer)).toEqual([]);
  });

  test('a company reaches only those it may see, and a stranger only once it has written', async () => {
    const [employer, unlisted, found] = [
      await server.employer(),
      await server.seeker(),
      await findableSeeker(server),
    ];
    expect(await statusOf(employer.createChat({ userId: unlisted.id }))).toBe(404);
    expect(await statusOf(unlisted.createChat({ userId: found.id }))).toBe(404);
    expect(await statusOf(employer.createChat({ userId: employer.id }))).toBe(404);
    expect(await statusOf(employer.createChat({}))).toBe(400);

    const { chat } = await employer.createChat({ userId: found.id });
    await employer.createChat({ userId: found.id });
    expect(await found.countChats()).toEqual({ count: 0 });
    expect(await statusOf(found.createChat({ userId: employer.id }))).toBe(404);

    await employer.sendMessage({ chatId: chat.id, text: 'Hello' });
    expect(await found.countChats()).toEqual({ count: 1 });
    expect((await found.createChat({ userId: employer.id })).chat.id).toBe(chat.id);
    expect(await outreachOf(server, employer)).toEqual(['chat']);
  });

  test("someone who applied on a partner's site can be written to", async () => {
    const employer = await server.employer();
    const applicant = await server.onSite(await employer.addSite());
    await applicant.createApplication({ jobId: (await employer.postJob()).id });
    expect((await employer.createChat({ userId: applicant.id })).chat.seeker.id).toBe(applicant.id);
  });

  test('a member who applied elsewhere is the seeker there, unseen by their colleagues', async () => {
    const [hiring, applying] = [await server.employer(), await server.employer()];
    const colleague = await colleagueOf(server, applying);
    await applying.createApplication({ jobId: (await hiring.postJob()).id });
    const { chat } = await applying.createChat({ userId: hiring.id });
    await applying.sendMessage({ chatId: chat.id, text: 'I am looking to move' });

    expect(chat.side).toBe('seeker');
    expect((await colleague.listChats()).chats).toEqual([]);
    expect(await statusOf(colleague.listMessages({ chatId: chat.id }))).toBe(404);
  });
});

describe('messages', () => {
  test('those sent at once are numbered without gaps, and a repeated clientId makes one', async () => {
    const { employer, seeker, chatId } = await startChat(server);
    await Promise.all(
      Array.from({ length: 20 }, (_, index) =>
        (index % 2 ? employer : seeker).sendMessage({
          chatId,
          text: 'Hi',
          clientId: `c${Math.floor(index / 4)}`,
        }),
      ),
    );
    const { messages } = await seeker.listMessages({ chatId });
    expect(messages.map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(await seeker.countSentMessages()).toEqual({ totalMessages: 5 });
  });

  test('pages run back from the newest, or forward from afterSeq', async () => {
    const { employer, seeker, chatId } = await startChat(server);
    for (const text of 'abcde') await employer.sendMessage({ chatId, text });

    const newest = await seeker.listMessages({ chatId, limit: 3 });
    await employer.sendMessage({ chatId, text: 'f' });
    const oldest = await seeker.listMessages({ chatId, limit: 3, lastKey: newest.lastKey });
    expect([textsOf(newest), textsOf(oldest), oldest.lastKey]).toEqual([['c', 'd', 'e'], ['a', 'b'], null]);

    const missed = await seeker.listMessages({ chatId, afterSeq: 1, limit: 3 });
    const rest = await seeker.listMessages({ chatId, afterSeq: 1, limit: 3, lastKey: missed.lastKey });
    expect([textsOf(missed), textsOf(rest), missed.count]).toEqual([['b', 'c', 'd'], ['e', 'f'], 5]);
    expect(await statusOf(seeker.listMessages({ chatId, lastKey: 'x' }))).toBe(400);
  });

  test('an empty or over-long message is refused by field, and the longest is kept whole', async () => {
    const { seeker, chatId } = await startChat(server);
    const longest = '<b>é</b>\n-'.repeat(MAX_MESSAGE_LENGTH / 10);
    for (const text of [' \n ', `${longest}!`])
      expect(Object.keys((await refusalOf(seeker.sendMessage({ chatId, text }))).fields)).toEqual(['text']);
    await seeker.sendMessage({ chatId, text: longest });
    expect(textsOf(await seeker.listMessages({ chatId }))).toEqual([longest]);
  });

  test('colleagues share a read mark, which only moves forward', async () => {
    const { employer, seeker, chatId } = await startChat(server);
    const colleague = await colleagueOf(server, employer);
    for (const text of 'abc') await seeker.sendMessage({ chatId, text });
    await employer.sendMessage({ chatId, text: 'Written before reading' });
    expect(await colleague.countUnreadMessages()).toEqual({ count: 3 });

    await employer.markMessagesRead({ chatId, seq: 2 });
    await colleague.markMessagesRead({ chatId, seq: 1 });
    expect(await colleague.countUnreadMessages({ chatId })).toEqual({ count: 1 });
    expect((await seeker.getChat({ chatId })).chat).toMatchObject({ otherReadSeq: 2, unreadCount: 1 });

    await employer.markMessagesRead({ chatId, seq: 999 });
    await seeker.sendMessage({ chatId, text: 'd' });
    expect(await employer.countUnreadMessages()).toEqual({ count: 1 });
  });

  test("a person's data holds their own chats whole, and only their words from their company's", async () => {
    const { employer, seeker, chatId } = await startChat(server);
    await employer.sendMessage({ chatId, text: 'Question' });
    await seeker.sendMessage({ chatId, text: 'Answer' });
    expect((await conversationsOf(server.context, seeker.id)).map(textsOf)).toEqual([['Question', 'Answer']]);
    expect((await conversationsOf(server.context, employer.id)).map(textsOf)).toEqual([['Question']]);
  });
});

describe('the list', () => {
  test('it pages by latest message and is searched by name', async () => {
    const employer = await server.employer();
    const chatIds = [];
    for (const firstName of ['Amara', 'Bo_', 'Chen']) {
      const { chat } = await employer.createChat({
        userId: (await findableSeeker(server, { firstName })).id,
      });
      chatIds.push(chat.id);
    }
    await server.skip(1);
    await employer.sendMessage({ chatId: chatIds[0], text: 'Back on top' });
    const names = ({ chats }) => chats.map(({ seeker }) => seeker.name.split(' ')[0]);

    const first = await employer.listChats({ limit: 2 });
    expect([names(first), first.count, first.chats[0].lastMessage.text]).toEqual([
      ['Amara', 'Chen'],
      3,
      'Back on top',
    ]);
    expect(names(await employer.listChats({ limit: 2, lastKey: first.lastKey }))).toEqual(['Bo_']);
    expect(names(await employer.listChats({ query: 'CHEN oka' }))).toEqual(['Chen']);
    expect(names(await employer.listChats({ query: '_' }))).toEqual(['Bo_']);
  });

  test('deleting hides a chat for the caller alone, until someone writes', async () => {
    const { employer, seeker, chatId } = await startChat(server);
    const colleague = await colleagueOf(server, employer);
    await seeker.sendMessage({ chatId, text: 'One' });
    await employer.deleteChat({ chatId });
    const counts = () =>
      Promise.all([employer, colleague, seeker].map(async (person) => (await person.listChats()).count));
    expect(await counts()).toEqual([0, 1, 1]);
    expect(await employer.countUnreadMessages()).toEqual({ count: 0 });

    await seeker.sendMessage({ chatId, text: 'Two' });
    expect(await counts()).toEqual([1, 1, 1]);
  });
});

describe('who may write and read', () => {
  test("a block refuses every colleague's message, and only the side that set it lifts it", async () => {
    const { employer, seeker, chatId } = await startChat(server);
    const colleague = await colleagueOf(server, employer);
    const { message } = await employer.sendMessage({ chatId, text: 'Before', clientId: 'before' });
    await seeker.blockChat({ chatId });
    await employer.unblockChat({ chatId });
    await employer.deleteChat({ chatId });
    await employer.createChat({ userId: seeker.id });

    for (const person of [employer, colleague, seeker])
      expect(await statusOf(person.sendMessage({ chatId, text: 'Blocked' }))).toBe(409);
    expect(await employer.sendMessage({ chatId, text: 'Before', clientId: 'before' })).toEqual({ message });
    expect((await colleague.getChat({ chatId })).chat).toMatchObject({ isBlocked: true, hasBlocked: false });

    await seeker.unblockChat({ chatId });
    await colleague.sendMessage({ chatId, text: 'After' });
    expect(textsOf(await seeker.listMessages({ chatId }))).toEqual(['Before', 'After']);
  });

  test('to a third party, every call on a chat answers 404', async () => {
    const { seeker, chatId } = await startChat(server);
    await seeker.sendMessage({ chatId, text: 'Private' });
    const calls = [
      'getChat',
      'listMessages',
      'sendMessage',
      'markMessagesRead',
      'countUnreadMessages',
      'blockChat',
      'unblockChat',
      'deleteChat',
    ];
    for (const stranger of [await server.seeker(), await server.employer()]) {
      for (const call of calls)
        expect(await statusOf(stranger[call]({ chatId, text: 'Hi' })), call).toBe(404);
      expect((await stranger.listChats()).chats).toEqual([]);
    }
  });
});

describe('mail about unread messages', () => {
  const mailsTo = ({ email }) => server.mailbox.to(email, /unread/);

  test('many messages in two chats make one mail, and no more follows while they stay unread', async () => {
    const { employer, seeker, job, chatId } = await startChat(server);
    const other = await server.seeker({ firstName: 'Bea' });
    await other.createApplication({ jobId: job.id });
    const { chat } = await other.createChat({ userId: employer.id });
    for (const text of ['One', 'Two', '<i>Three</i>']) await seeker.sendMessage({ chatId, text });
    await other.sendMessage({ chatId: chat.id, text: 'Four' });
    await server.skip(UNREAD_MAIL_SECONDS);
    await seeker.sendMessage({ chatId, text: 'Five' });
    await server.skip(UNREAD_MAIL_SECONDS);

    expect(mailsTo(employer).map(({ subject }) => subject)).toEqual(['4 unread messages in 2 chats']);
    expect(mailsTo(employer)[0].html).toContain('&#60;i&#62;Three');
    expect(mailsTo(employer)[0].text).toContain(`/employer/messages?chat=${chatId}`);
    expect(mailsTo(seeker)).toEqual([]);
  });

  test('reading starts afresh, and a new message gets its full wait', async () => {
    const { employer, seeker, chatId } = await startChat(server);
    await seeker.sendMessage({ chatId, text: 'Read in time' });
    await employer.markMessagesRead({ chatId });
    await server.skip(UNREAD_MAIL_SECONDS / 2);
    await seeker.sendMessage({ chatId, text: 'Left unread' });
    await server.skip(UNREAD_MAIL_SECONDS / 2);
    expect(mailsTo(employer)).toEqual([]);

    await server.skip(UNREAD_MAIL_SECONDS / 2);
    expect(mailsTo(employer).map(({ subject }) => subject)).toEqual(['1 unread message from Ada Okafor']);
  });

  test('it skips a colleague who turned it off', async () => {
    const { employer, seeker, chatId } = await startChat(server);
    const colleague = await colleagueOf(server, employer);
    await colleague.updateOwnUser({ mailPreferences: { messages: false } });
    await seeker.sendMessage({ chatId, text: 'Hello' });
    await server.skip(UNREAD_MAIL_SECONDS);
    expect([mailsTo(employer).length, mailsTo(colleague).length]).toEqual([1, 0]);
  });
});

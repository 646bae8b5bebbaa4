import { describe, expect, test } from 'vitest';
import { newAddress, refusalOf } from '../support/clients.js';
import { PNG_BYTES, upload } from '../support/files.js';
import { DAY, signedInAgain } from '../support/hiring.js';
import { useServer } from '../support/server.js';
import { joinedColleague } from '../support/teams.js';

const server = useServer();
const statusOf = async (call) => (await refusalOf(call)).status;

async function invited(owner, person) {
  const { invitations } = await owner.inviteColleague({ email: person.email });
  return { id: invitations.find(({ email }) => email === person.email).id };
}

describe('a company', () => {
  test('keeps every field and shows it to visitors, with a logo link that lasts', async () => {
    const owner = await server.employer();
    const fields = {
      name: 'Quillfeather',
      website: 'https://example.com',
      description: 'Pens.',
      size: '11-50',
      country: 'NZ',
      privacyUrl: 'https://example.com/privacy',
    };
    const job = await owner.postJob();
    const { user } = await owner.updateCompany({
      ...fields,
      logoFileId: (await upload(owner, PNG_BYTES)).id,
      plan: 'free',
      id: job.id,
    });

    const { company } = await server.visitor().getCompany({ id: owner.user.company.id });
    expect(company).toMatchObject(fields);
    expect(user.company).toEqual({
      ...company,
      plan: 'business',
      role: 'owner',
      access: 'admin',
      rightsVersion: 0,
    });
    expect((await server.visitor().searchJobs({ query: 'quillfeather' })).jobs).toMatchObject([
      { id: job.id, company: { logoUrl: company.logoUrl } },
    ]);
    expect((await owner.suggestCompanies({ query: 'QUILL' })).names).toEqual(['Quillfeather']);
    expect((await owner.suggestCompanies({ query: '%' })).names).toEqual([]);
    await server.skip(DAY);
    expect((await fetch(company.logoUrl)).status).toBe(200);
  });

  test("refuses a link that is no web address, and another's image", async () => {
    const [owner, other] = [await server.employer(), await server.seeker()];
    expect((await refusalOf(owner.updateCompany({ website: 'javascript:alert(1)' }))).fields).toHaveProperty(
      'website',
    );
    expect(
      (await refusalOf(owner.updateCompany({ logoFileId: (await upload(other, PNG_BYTES)).id }))).fields,
    ).toHaveProperty('logoFileId');
  });
});

describe('an invitation', () => {
  test('is mailed to an address without an account, and lets only that address join, once', async () => {
    const [owner, stranger, email] = [await server.employer(), await server.seeker(), newAddress()];
    const job = await owner.postJob();
    await owner.inviteColleague({ email: ` ${email.toUpperCase()}` });
    const invitation = await invited(owner, { email });
    expect((await server.mailbox.next(email, /Join Tidewater Labs/)).text).toContain(
      `${server.url}/jobseeker/setting/company`,
    );
    expect(await statusOf(stranger.acceptInvitation(invitation))).toBe(404);

    const colleague = await server.seeker({ email });
    expect((await colleague.listReceivedInvitations()).invitations).toHaveLength(1);
    expect((await colleague.acceptInvitation(invitation)).user).toMatchObject({
      type: 'employer',
      company: { id: job.company.id, role: 'member' },
    });
    expect((await colleague.listApplicants({ jobId: job.id })).count).toBe(0);
    expect(await owner.getTeam()).toMatchObject({
      members: [{ id: owner.id }, { id: colleague.id }],
      invitations: [],
    });
    expect((await refusalOf(owner.inviteColleague({ email }))).fields.email).toMatch(/already/);
    await colleague.leaveCompany();
    expect(await statusOf(colleague.acceptInvitation(invitation))).toBe(404);
  });

  test('is void once cancelled, declined or two weeks old', async () => {
    const [owner, otherOwner, seeker] = [
      await server.employer(),
      await server.employer(),
      await server.seeker(),
    ];
    const cancelled = await invited(owner, seeker);
    expect(await statusOf(otherOwner.cancelInvitation(cancelled))).toBe(404);
    await owner.cancelInvitation(cancelled);
    expect(await statusOf(seeker.acceptInvitation(cancelled))).toBe(404);

    expect(await seeker.declineInvitation(await invited(owner, seeker))).toEqual({ invitations: [] });
    const old = await invited(owner, seeker);
    await server.skip(14 * DAY + 1);
    expect(await statusOf((await signedInAgain(server, seeker)).acceptInvitation(old))).toBe(404);
  });

  test('replaces a company that was never used, and no other', async () => {
    const [owner, idle, busy] = [
      await server.employer(),
      await server.employer(),
      await server.employer({ companyName: 'Busy' }),
    ];
    await busy.postJob();

    expect((await idle.acceptInvitation(await invited(owner, idle))).user.company.id).toBe(
      owner.user.company.id,
    );
    expect(await statusOf(owner.getCompany({ id: idle.user.company.id }))).toBe(404);
    expect(await refusalOf(busy.acceptInvitation(await invited(owner, busy)))).toMatchObject({
      status: 409,
      message: expect.stringContaining('Busy'),
    });
    expect((await busy.listReceivedInvitations()).invitations).toHaveLength(1);
  });
});

describe('a team', () => {
  test('is managed by its owner alone', async () => {
    const [owner, otherOwner] = [await server.employer(), await server.employer()];
    const member = await joinedColleague(server, owner);

    expect(await statusOf(member.inviteColleague({ email: newAddress() }))).toBe(403);
    expect(await statusOf(member.removeColleague({ userId: owner.id }))).toBe(403);
    expect(await statusOf(member.handOverCompany({ userId: member.id }))).toBe(403);
    expect(await statusOf(otherOwner.removeColleague({ userId: member.id }))).toBe(404);
    expect(await statusOf(owner.handOverCompany({ userId: otherOwner.id }))).toBe(404);
    expect(await statusOf(owner.removeColleague({ userId: owner.id }))).toBe(409);
    expect(await statusOf(owner.leaveCompany())).toBe(409);
  });

  test('a removed colleague loses access at once, keeps their account and leaves their job behind', async () => {
    const owner = await server.employer();
    const member = await joinedColleague(server, owner);
    const { job } = await member.createJob({ userId: member.id, title: 'Theirs', description: 'Work.' });
    await owner.removeColleague({ userId: member.id });

    expect(await statusOf(member.deactivateJob({ jobId: job.id }))).toBe(403);
    expect((await member.getUser({ id: member.id })).user.type).toBe('jobseeker');
    expect((await owner.listCompanyJobs({ userId: owner.id })).items).toMatchObject([
      { id: job.id, status: 'active' },
    ]);
    await server.mailbox.next(member.email, /no longer a member/);
  });

  test('has exactly one owner after hand-overs and a departure that race', async () => {
    const owner = await server.employer();
    const [first, second] = [await joinedColleague(server, owner), await joinedColleague(server, owner)];
    await Promise.allSettled([
      owner.handOverCompany({ userId: first.id }),
      first.leaveCompany(),
      owner.handOverCompany({ userId: second.id }),
    ]);

    const owners = (await owner.getTeam()).members.filter(({ role }) => role === 'owner');
    expect(owners).toHaveLength(1);
    expect([first.id, second.id]).toContain(owners[0].id);
    await server.mailbox.next(owners[0].email, /You now own/);
  });
});

/** Someone who was invited to the owner's company and joined it. */
export async function joinedColleague(server, owner, details) {
  const colleague = await server.seeker({ firstName: 'Ravi', lastName: 'Menon', ...details });
  await owner.inviteColleague({ email: colleague.email });
  const [{ id }] = (await colleague.listReceivedInvitations()).invitations;
  return { ...colleague, ...(await colleague.acceptInvitation({ id })) };
}

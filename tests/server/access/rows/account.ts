import { newAddress } from '../../../support/clients.js';
import { PASSWORD, proveAgain } from '../../../support/sign-in.js';
import { seeker } from '../cast.js';
import { ANY_ACCOUNT, ANYONE, NOBODY, THE_SEEKER } from '../rules.js';
import { once } from '../scene.js';
import { PAGE } from '../things.js';

const freshProof = once(async (scene) => proveAgain(scene.server, await seeker(scene)));
const session = once(async (scene) => (await (await seeker(scene)).listSessions()).sessions[0]);

const proofCode = once(async (scene) => {
  const { id, email, sendProofCode } = await seeker(scene);
  await sendProofCode({ userId: id });
  return scene.server.mailbox.code(email);
});

/** A new one for each caller, since their wrong guesses would use it up. */
async function newAddressWithCode(scene) {
  await freshProof(scene);
  const email = newAddress();
  await (await seeker(scene)).sendAddressCode({ email });
  return { email, code: await scene.server.mailbox.code(email) };
}

const dataLink = once(async (scene) => {
  const { url } = await (await seeker(scene)).createDataLink();
  return Object.fromEntries(new URL(url).searchParams);
});

const WITH_FRESH_PROOF = { may: { ...NOBODY, seeker: 200 }, given: [freshProof] };
const WRONG_CODE = {
  otherSeeker: 400,
  operator: 400,
  employer: 400,
  colleague: 400,
  otherEmployer: 400,
  limited: 400,
  manager: 400,
  interviewer: 400,
};

export const rows = {
  sendProofCode: { may: THE_SEEKER, input: { userId: seeker } },
  verifyProofCode: { may: THE_SEEKER, spends: true, input: { userId: seeker, code: proofCode } },
  updatePassword: { may: THE_SEEKER, given: [freshProof], input: { userId: seeker, newPassword: PASSWORD } },
  sendAddressCode: { ...WITH_FRESH_PROOF, input: { email: () => newAddress() } },
  changeAddress: { may: { ...THE_SEEKER, ...WRONG_CODE }, spends: true, input: newAddressWithCode },
  getSignInMethods: { may: ANY_ACCOUNT },
  listSessions: { may: ANY_ACCOUNT, input: PAGE, shows: [session, ['seeker']] },
  revokeSession: { may: THE_SEEKER, spends: true, input: { id: session } },
  revokeOtherSessions: { may: ANY_ACCOUNT },
  createDataLink: { may: ANY_ACCOUNT, shows: [session, ['seeker']] },
  downloadData: { may: ANYONE, input: dataLink },
  deleteAccount: { ...WITH_FRESH_PROOF, spends: true },
};

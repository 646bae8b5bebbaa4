import { newAddress } from '../../../support/clients.js';
import { mailedLink, PASSWORD, startRegistration, withPassword } from '../../../support/sign-in.js';
import { seeker, visitor } from '../cast.js';
import { ANY_ACCOUNT, ANYONE } from '../rules.js';
import { fieldOf, once } from '../scene.js';

const email = fieldOf(seeker, 'email');
const refreshToken = fieldOf(seeker, 'refreshToken');
const SIGN_UP = { email: () => newAddress(), firstName: 'Noor', type: 'employer', companyName: 'Tidewater' };

async function linkFrom(call, scene) {
  await (await visitor(scene))[call]({ email: await email(scene) });
  return (await mailedLink(scene.server, await email(scene))).link;
}

const magicLink = once((scene) => linkFrom('sendMagicLink', scene));
const passwordHolder = once(({ server }) => withPassword(server));
const googleSignIn = { token: ({ google }) => google.token(), type: 'jobseeker' };

// What proves the right here is in the input, so the caller's token plays no part.
export const rows = {
  register: { may: ANYONE, input: { ...SIGN_UP, password: PASSWORD } },
  verifyEmail: {
    may: ANYONE,
    spends: true,
    input: once(async ({ server }) => {
      const { link, registrationKey } = await startRegistration(server);
      return { ...link, registrationKey };
    }),
  },
  resendVerifyLink: { may: ANYONE, input: { email } },
  checkEmailExistence: { may: ANYONE, input: { email } },
  logIn: { may: ANYONE, input: { email: fieldOf(passwordHolder, 'email'), password: PASSWORD } },
  sendLoginCode: { may: ANYONE, input: SIGN_UP },
  verifyLoginCode: {
    may: ANYONE,
    spends: true,
    input: once(async ({ server }) => {
      const email = newAddress();
      await server.visitor().sendLoginCode({ email });
      return { email, code: await server.mailbox.code(email) };
    }),
  },
  sendMagicLink: { may: ANYONE, input: SIGN_UP },
  verifyMagicLink: { may: ANYONE, spends: true, input: magicLink },
  describeLink: { may: ANYONE, input: magicLink },
  resendLink: { may: ANYONE, spends: true, input: { token: fieldOf(magicLink, 'token'), email } },
  forgotPassword: { may: ANYONE, input: { email } },
  resetPassword: {
    may: ANYONE,
    spends: true,
    input: once(async (scene) => ({ ...(await linkFrom('forgotPassword', scene)), password: PASSWORD })),
  },
  getSignInOptions: { may: ANYONE },
  signInWithGoogle: { may: ANYONE, input: googleSignIn },
  finishGoogleSignUp: { may: ANYONE, input: googleSignIn },
  refreshSession: { may: ANYONE, input: { refreshToken } },
  verifyAccessToken: { may: ANYONE, input: { token: fieldOf(seeker, 'accessToken') } },
  verifyRefreshToken: { may: ANYONE, input: { refreshToken } },
  logOut: { may: { ...ANY_ACCOUNT, site: 200 }, spends: true },
};

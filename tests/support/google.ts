import { randomUUID } from 'node:crypto';
import { OAuth2Server } from 'oauth2-mock-server';
import { afterAll } from 'vitest';

export const GOOGLE_CLIENT_ID = 'farhire-test.apps.example';

/** An OpenID issuer on loopback that stands in for Google and really signs. Pass `settings` to `useServer`. */
export function useGoogle() {
  const provider = new OAuth2Server();
  const addKey = async () => (await provider.issuer.keys.generate('RS256')).kid;
  let firstKey;
  afterAll(() => provider.stop());

  return {
    addKey,
    issuer: provider.issuer,
    async settings() {
      firstKey = await addKey();
      await provider.start(0, '127.0.0.1');
      provider.issuer.url = `http://127.0.0.1:${provider.address().port}`;
      return { GOOGLE_CLIENT_ID, GOOGLE_ISSUER_URL: provider.issuer.url };
    },
    /** By default for a new person whose mailbox the issuer runs. */
    token(claims = {}, kid = firstKey) {
      const sub = randomUUID();
      const usual = {
        sub,
        aud: GOOGLE_CLIENT_ID,
        email: `${sub}@example.com`,
        email_verified: true,
        hd: 'example.com',
        given_name: 'Mei',
        family_name: 'Tanaka',
      };
      return provider.issuer.buildToken({
        kid,
        scopesOrTransform: (_header, payload) => Object.assign(payload, usual, claims),
      });
    },
  };
}

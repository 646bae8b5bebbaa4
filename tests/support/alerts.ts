import { newAddress } from './clients.js';

/** An address that has confirmed its subscription to this search of the marketplace. */
export async function subscribedAddress(server, filters, email = newAddress()) {
  await server.visitor().subscribeToMarketplace({ email, filters });
  const [confirmation] = /http\S+confirm\S*/.exec((await server.mailbox.next(email, /Confirm/)).text);
  await fetch(confirmation, { method: 'POST' });
  return email;
}

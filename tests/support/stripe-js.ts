import { CARDS } from './stripe.js';

/** Runs in the page in place of Stripe's script. As that does, it puts the bank's check in the body. */
function defineStripe(cardThatNeedsCheck) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  function askBank() {
    const check = document.body.appendChild(make('div'));
    return new Promise((resolve) => {
      for (const textContent of ['Complete authentication', 'Fail authentication'])
        check.append(
          make('button', { textContent, onclick: () => resolve(textContent.startsWith('Complete')) }),
        );
    }).finally(() => check.remove());
  }

  const confirmer = (prefix) =>
    async function confirm({ elements: { clientSecret, input }, redirect, confirmParams }) {
      if (!clientSecret.startsWith(prefix) || redirect !== 'if_required' || !confirmParams.return_url)
        throw new Error('Stripe.js was called wrongly.');
      if (!input.value)
        return { error: { type: 'validation_error', message: 'Your card number is incomplete.' } };
      if (input.value === cardThatNeedsCheck && !(await askBank()))
        return {
          error: {
            type: 'invalid_request_error',
            message: 'We are unable to authenticate your payment method.',
          },
        };
      const message = await window.confirmAtStandIn(clientSecret, input.value);
      return message ? { error: { type: 'card_error', message } } : {};
    };

  function elements({ clientSecret }) {
    const [label, input] = [make('label', { textContent: 'Card number ' }), make('input')];
    label.append(input);
    input.style.cssText = 'display:block;width:100%;height:40px';
    const listeners = {};
    const element = {
      on: (name, listener) => (listeners[name] = listener),
      mount(host) {
        host.append(label);
        setTimeout(listeners.ready);
      },
      destroy: () => label.remove(),
    };
    return { clientSecret, input, create: () => element };
  }

  window.Stripe = () => ({ elements, confirmPayment: confirmer('pi_'), confirmSetup: confirmer('seti_') });
  window.Stripe.version = 'endive';
}

/** Answers for every host but loopback, so that nothing reaches Stripe. Returns what was asked of them. */
export async function standInForStripeJs(page, stripe) {
  const outside = { requests: [], isBlocked: false };
  await page
    .context()
    .exposeFunction('confirmAtStandIn', (secret, card) => stripe.ledger.confirm(secret, card));
  await page.context().route(
    ({ hostname }) => !['127.0.0.1', 'localhost'].includes(hostname),
    (route) => {
      const url = route.request().url();
      outside.requests.push(url);
      if (outside.isBlocked) return route.abort();
      return url.startsWith('https://js.stripe.com/')
        ? route.fulfill({ contentType: 'text/javascript', body: `(${defineStripe})('${CARDS.needsCheck}')` })
        : route.fulfill({ contentType: 'text/html', body: '<title>Elsewhere</title>' });
    },
  );
  return outside;
}

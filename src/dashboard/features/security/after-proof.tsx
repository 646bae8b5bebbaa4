import { type ReactElement, useState } from 'react';
import { FreshProof } from '../../components/fresh-proof.js';

export function AfterProof({ children }: { children: ReactElement }): ReactElement {
  const [isProved, setProved] = useState(false);
  return isProved ? children : <FreshProof onProved={() => setProved(true)} />;
}

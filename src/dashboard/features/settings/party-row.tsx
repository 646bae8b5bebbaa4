import type { ReactElement, ReactNode } from 'react';
import { Avatar, type AvatarProps } from '../../../ui/primitives/avatar.js';
import { css, cx } from '../../../ui/styles/css.js';
import { row } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { space } from '../../../ui/styles/tokens.js';

const item = cx(
  row(3),
  css({ paddingBlock: space(3), '&:first-child': { paddingTop: 0 }, '&:last-child': { paddingBottom: 0 } }),
);
const words = css({ flex: '1 1 180px', minWidth: 0, overflowWrap: 'anywhere' });

export interface PartyRowProps extends AvatarProps {
  detail: string;
  children?: ReactNode;
}

/** A person or a company in a list, with what can be done about them. */
export function PartyRow({ detail, children, ...avatar }: PartyRowProps): ReactElement {
  return (
    <li className={item}>
      <Avatar {...avatar} />
      <div className={words}>
        <strong>{avatar.name}</strong>
        <p className={caption}>{detail}</p>
      </div>
      <div className={row()}>{children}</div>
    </li>
  );
}

import { ArrowDown, ArrowUp, Trash } from 'lucide';
import type { ReactElement } from 'react';
import { Button } from '../../../ui/primitives/button.js';
import { row } from '../../../ui/styles/layout.js';

export interface OrderButtonsProps<Item> {
  /** The item, as it reads in "Remove …". */
  name: string;
  list: Item[];
  index: number;
  onChange: (list: Item[]) => void;
}

/** Moves one item of a form's list up or down, or removes it. */
export function OrderButtons<Item>({ name, list, index, onChange }: OrderButtonsProps<Item>): ReactElement {
  const without = list.toSpliced(index, 1);
  const moveTo = (place: number): void =>
    onChange(without.toSpliced(place, 0, ...list.slice(index, index + 1)));
  return (
    <div className={row(0)}>
      <Button
        variant="circle"
        icon={ArrowUp}
        label={`Move ${name} up`}
        disabled={index === 0}
        onClick={() => moveTo(index - 1)}
      />
      <Button
        variant="circle"
        icon={ArrowDown}
        label={`Move ${name} down`}
        disabled={index === without.length}
        onClick={() => moveTo(index + 1)}
      />
      <Button variant="circle" icon={Trash} label={`Remove ${name}`} onClick={() => onChange(without)} />
    </div>
  );
}

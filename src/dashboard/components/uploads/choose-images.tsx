import { ImagePlus } from 'lucide';
import { type ReactElement, useRef } from 'react';
import { Button } from '../../../ui/primitives/button.js';
import { IMAGE_TYPES } from './redraw-image.js';

export interface ChooseImagesProps {
  label: string;
  isMultiple?: boolean;
  onChoose: (files: File[]) => void;
}

export function ChooseImages({ label, isMultiple, onChoose }: ChooseImagesProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={ImagePlus} isSmall onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        accept={IMAGE_TYPES}
        multiple={isMultiple}
        hidden
        onChange={({ currentTarget }) => {
          onChoose([...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
    </>
  );
}

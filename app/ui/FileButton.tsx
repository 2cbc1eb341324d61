import { Upload } from 'lucide-react';
import { useRef } from 'react';
import { Button, type ButtonProps } from './Button.tsx';

interface Props extends ButtonProps {
  readonly onFiles: (files: readonly File[]) => Promise<void>;
}

export function FileButton({ onFiles, ...button }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={Upload} look="outlined" {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        // Cleared afterwards, so that choosing the same file again is noticed.
        onChange={({ target }) => void onFiles([...(target.files ?? [])]).then(() => (target.value = ''))}
      />
    </>
  );
}

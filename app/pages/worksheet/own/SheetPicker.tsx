import { useId } from 'react';
import { useStore, useText } from '../../../store/hooks.ts';
import common from '../../../ui/text.module.css';

interface Props {
  /** The name of the option that is none of her sheets. */
  readonly none: string;
  readonly value: string | undefined;
  readonly onChange: (key: string | undefined) => void;
}

export function SheetPicker({ none, value = '', onChange }: Props) {
  const id = useId();
  const { ownSheets: words, worksheet } = useText();
  const sheets = Object.entries(useStore((state) => state.ownSheets.sheets));
  const isMissing = value !== '' && sheets.every(([key]) => key !== value);
  return (
    <div>
      <label className={common.caption} htmlFor={id}>
        {words.picker}
      </label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value || undefined)}>
        {isMissing && <option value={value}>—</option>}
        <option value="">{none}</option>
        {sheets.length > 0 && (
          <optgroup label={words.mine}>
            {sheets.map(([key, { title, problems }]) => (
              <option key={key} value={key}>
                {`${title.trim() || worksheet.defaultTitle} (${problems.length})`}
              </option>
            ))}
          </optgroup>
        )}
      </select>
    </div>
  );
}

import { useId } from 'react';
import { OWN_SHEETS } from '../../../../src/formats/own-sheet.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { selectShelf } from '../../../store/kept-selectors.ts';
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
  const sheets = [...useStore((state) => selectShelf(state, OWN_SHEETS))];
  const copiesBefore = (place: number) =>
    sheets
      .slice(0, place)
      .filter(([, { id, title }]) => id === sheets[place]?.[1].id && title === sheets[place][1].title).length;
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
            {sheets.map(([key, { title, problems }], place) => (
              <option key={key} value={key} dir="auto">
                {`${title.trim() || worksheet.defaultTitle} (${problems.length})`}
                {copiesBefore(place) > 0 && ` · ${words.copy(copiesBefore(place))}`}
              </option>
            ))}
          </optgroup>
        )}
      </select>
    </div>
  );
}

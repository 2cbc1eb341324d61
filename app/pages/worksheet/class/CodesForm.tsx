import { useId, useState } from 'react';
import { findCodesInMail } from '../../../../src/formats/mail.ts';
import { takeCodes } from '../../../store/classes.ts';
import { useText } from '../../../store/hooks.ts';
import { openFiles } from '../../../store/open-files.ts';
import { Button } from '../../../ui/Button.tsx';
import { FileButton } from '../../../ui/FileButton.tsx';
import common from '../../../ui/text.module.css';
import styles from './Class.module.css';
import { OtherResults } from './OtherResults.tsx';

export function CodesForm() {
  const id = useId();
  const words = useText().classResults;
  const [text, setText] = useState('');

  async function add(source: string) {
    const codes = await findCodesInMail(source);
    takeCodes([{ codes }]);
    // Text with a fault in it stays, to be mended.
    if (codes.length > 0 && codes.every(({ handIn }) => handIn)) setText('');
  }

  return (
    <div>
      <label className={common.caption} htmlFor={id}>
        {words.paste}
      </label>
      <textarea
        id={id}
        className={styles.codes}
        rows={5}
        spellCheck={false}
        aria-describedby={`${id}-note`}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <p className={common.note} id={`${id}-note`}>
        {words.pasteNote}
      </p>
      <div className={common.row}>
        <Button look="primary" onClick={({ detail }) => detail < 2 && void add(text)}>
          {words.add}
        </Button>
        <FileButton onFiles={openFiles}>{words.openFiles}</FileButton>
      </div>
      <OtherResults />
    </div>
  );
}

// A SCORM 1.2 package: a manifest, and the whole app as the one page that it launches.

import { strToU8, zipSync } from 'fflate';
import type { Desk } from '../teaching/assignment.ts';
import { deskOf } from './answers.ts';
import { fingerprint } from './packed.ts';

const PAGE = 'index.html';

/** As text or an attribute of XML or HTML, without the characters that XML forbids. */
export const escapeMarkup = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Surrogate}\ufffe\uffff]/gu, ' ')
    .replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A platform keeps pupils' work over a new upload as long as the identifiers stay the same. */
const manifestOf = (id: string, title: string) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="sphere-collision-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="sheet" identifierref="page" isvisible="true">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;

export const writeScormPackage = (desk: Desk, title: string, page: string): Uint8Array<ArrayBuffer> =>
  zipSync({
    'imsmanifest.xml': strToU8(
      manifestOf(fingerprint(deskOf(desk.assignment.id, desk.variant)), escapeMarkup(title)),
    ),
    [PAGE]: strToU8(page),
  });

// What pupils write around an answer: a name before it, a note on rounding after it, words for symbols.
import { cleaned } from './characters.ts';

/** Not in "t >= 1", "2:18" or "3~4", whose last number is not what they say. */
const EQUALS = /(?<![<>!])=|[≈≃≅]|(?<!\d ?)~|(?<=^\p{L}[^:]*):(?!(?<=\d:)\d)/u;
const ELLIPSIS = /(?:…|\.{3})(?! ?\d)/g;
const ABOUT = /^(?:about|approx(?:imately|\.)?|roughly|environ|env\.|à peu près) ?/i;
const ROUNDING_NOTE =
  / ?\(?(?:to |à )?(?<![\d.,])\d ?(?:s\.? ?f|sig\.? ?figs?|significant \w+|d\.? ?p|decimal places?|c\.? ?s|chiffres significatifs)\.?\)?$/i;
/** Between two named values, as in "x = 3, y = 4" and "t = 0.4 or t = 1.2". */
const BEFORE_NAME = /(?:[;,]| (?:and|or|et|ou) ) ?(?=\p{L}[^ =≈,;]* ?[=≈])/u;
/** What a scene with no units is measured in, and the things that questions count. */
export const NAMELESS_UNIT =
  / ?(?:(?:units?|unités?|(?:sub)?steps?|(?:sous-)?pas)(?:(?:\/| p[ae]r )(?:step|pas))?|times?|fois|(?:bounce|rebond|impact|collision|choc|pair|paire|pr[eé]diction|test)s?)$/i;

const remark = (words: string) =>
  new RegExp(`(?:,? |(?<=\\d)| ?\\()(?:${words})\\)?$|^(?:${words})(?: at| à| of| de|,|:)? `, 'i');

const towards = (english: string, french: string, sign: string, signe: string) =>
  remark(
    `(?:(?:moving |going )?(?:to |towards? )(?:the )?)?(?:${english})(?:wards?)?|(?:vers (?:la |l['’])|[àa] )?(?:${french})` +
      `|in the ${sign}(?: x)?[ -]direction|(?:dans le )?sens ${signe}`,
  );

/** Words that give a value its sign, along the x axis or as energy lost. */
const SIGN_WORDS = [
  ['way', -1, towards('left|west', 'gauche|ouest', 'negative', 'n[ée]gatif')],
  ['way', 1, towards('right|east', 'droite|est', 'positive', 'positif')],
  [
    'loss',
    1,
    remark('(?:is |are |a |une |sont )?(?:lost|loss|dissipated|perdue?s?|dissipée?s?|(?:de )?perte)'),
  ],
  ['loss', -1, remark('(?:is |are |a |un |sont )?(?:gained|gain|gagnée?s?)')],
] as const;
const CLOCK_TIME =
  /^(?:(\d{1,6}) ?(?:h|hrs?|hours?|heures?) ?)?(?:(\d{1,2}) ?(?:(?:min|mins|minutes?) ?|$))?(?:(\d{1,2}) ?(?:s|secs?|seconde?s?))?$/i;

/** "2 h 18 min" as "138 min": in its last unit, which is the one that it was rounded in. */
function inOneUnit(text: string): string {
  const [, hours, minutes, seconds] = CLOCK_TIME.exec(text) ?? [];
  if ([hours, minutes, seconds].filter(Boolean).length < 2) return text;
  const total = 60 * Number(hours ?? 0) + Number(minutes ?? 0);
  return seconds ? `${60 * total + Number(seconds)} s` : `${total} min`;
}

export interface BareAnswer {
  readonly text: string;
  /** Ends in an ellipsis, so its digits may be cut off instead of rounded. */
  readonly isCutOff: boolean;
  /** What its words say: "to the left" is a way of −1, and "lost" a loss of 1. */
  readonly said?: { readonly of: 'way' | 'loss'; readonly sign: number };
}

/** Of a chain such as "t = 80/200 = 0.4", the answer is the last part. */
function bare(written: string): BareAnswer {
  const last = written.split(EQUALS).at(-1)?.trim() ?? '';
  const sentence = last.replace(/(?<=\p{L}{3}\)?)\.$/u, '').replace(ROUNDING_NOTE, '');
  const [of, sign, words] = SIGN_WORDS.find(([, , pattern]) => pattern.test(sentence)) ?? [];
  const text = (words ? sentence.replace(words, '') : last)
    .replace(ABOUT, '')
    .replace(ROUNDING_NOTE, '')
    .replace(ELLIPSIS, '')
    .replace(/(?<=[^.])\.$/, '')
    .replace(/ ?(?:per ?cent|pour ?cents?)$/i, '%')
    .replace(/kg[ .·]?m(?:²|\^2)(?:\/s(?:²|\^2)|[ .·]?s(?:⁻²|\^-2))$/i, 'J')
    .replace(/^[<⟨](.*)[>⟩]/, '($1)')
    .replace(/^[^()]+, [^()]+$/, (list) => `(${list})`);
  return {
    text: inOneUnit(text.trim()),
    isCutOff: last.search(ELLIPSIS) >= 0,
    said: of && sign && { of, sign },
  };
}

const axisOf = (named: string) => /[xyz](?=[^=≈]*[=≈])/i.exec(named)?.[0].toLowerCase() ?? '';

/** The values in one box: several only when each has a name, and then in the order x, y, z. */
export const bareAnswers = (typed: string): BareAnswer[] =>
  cleaned(typed)
    .split(BEFORE_NAME)
    .toSorted((one, other) => axisOf(one).localeCompare(axisOf(other)))
    .map(bare);

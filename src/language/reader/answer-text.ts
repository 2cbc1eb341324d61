// What pupils write around an answer: a name before it, a note on rounding after it, words for symbols.
import type { Dimension } from '../../math/units.ts';
import { cleaned } from './characters.ts';

/** Not in "t >= 1", "2:18" or "3~4", whose last number is not what they say. */
const EQUALS = /(?<![<>!])=|[≈≃≅]|(?<!\d ?)~|(?<=^\p{L}[^:]*):(?!(?<=\d:)\d)/u;
const ELLIPSIS = /(?:…|\.{3})(?! ?\d)/g;
const ABOUT =
  /^(?:(?:at|à|vers) (?=\d|about|noon|midi))?(?:(?:about|approx(?:imately|\.)?|roughly|environ|env\.|à peu près|(?:on )?(?:a )?bearing(?: of)?|(?:au )?cap) ?)?/i;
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
/** What each kind of word can be said of. */
const WORDED = { way: ['speed', 'momentum', 'force'], loss: ['energy', 'number'] };

export interface BareAnswer {
  readonly text: string;
  /** Ends in an ellipsis, so its digits may be cut off instead of rounded. */
  readonly isCutOff: boolean;
  /** What its words say: "to the left" is a way of −1, and "lost" a loss of 1. */
  readonly said?: { readonly of: 'way' | 'loss'; readonly sign: number };
}

/** Of a chain such as "t = 80/200 = 0.4", the answer is the last part. */
function bare(written: string, dimension: Dimension): BareAnswer {
  const last = written.split(EQUALS).at(-1)?.trim() ?? '';
  const sentence = last.replace(/(?<=\p{L}{3}\)?)\.$/u, '').replace(ROUNDING_NOTE, '');
  const [of, sign, words] =
    SIGN_WORDS.find(([kind, , pattern]) => WORDED[kind].includes(dimension) && pattern.test(sentence)) ?? [];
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
    text: text.trim(),
    isCutOff: last.search(ELLIPSIS) >= 0,
    said: of && sign && { of, sign },
  };
}

const axisOf = (named: string) => /[xyz](?=[^=≈]*[=≈])/i.exec(named)?.[0].toLowerCase() ?? '';

/** The values in one box: several only when each has a name, and then in the order x, y, z. */
export const bareAnswers = (typed: string, dimension: Dimension = 'number'): BareAnswer[] =>
  cleaned(typed)
    .split(BEFORE_NAME)
    .toSorted((one, other) => axisOf(one).localeCompare(axisOf(other)))
    .map((each) => bare(each, dimension));

import type { quantityWords as english } from '../en/quantities.ts';
import { de } from '../../../language/fr/elision.ts';

/** Bodies that stick are named together: "du camion et de la voiture". */
const of = (who: string) => who.split(' et ').map(de).join(' et ');

const energies = (owner: (who: string) => string) => ({
  before: (who: string) => `l’énergie cinétique${owner(who)} avant le choc`,
  after: (who: string) => `l’énergie cinétique${owner(who)} après le choc`,
});

export const quantityWords: typeof english = {
  quantities: {
    sphere: (number) => `la sphère ${number}`,
    piece: (number) => `la partie ${number}`,
    whole: 'l’ensemble',
    pair: 'l’ensemble',
    inImpact: (words, place) =>
      words.endsWith(' le choc') ? `${words} ${place}` : `${words} (choc ${place})`,
    indices: { before: 'initiale', after: 'finale', lost: 'diss', total: 'tot' },
    when: { before: 'avant le choc', after: 'après le choc' },
    mass: (who) => `la masse ${of(who)}`,
    totalMass: 'la somme des deux masses',
    wholeMass: 'la masse de l’ensemble',
    released: 'l’énergie libérée',
    legs: {
      drop: (who) => `la hauteur de chute ${of(who)}`,
      rise: (who) => `la hauteur atteinte par ${who}`,
      riseToRest: (who) => `la hauteur à laquelle ${who} s’arrête`,
      slide: (who) => `la distance d’arrêt ${of(who)}`,
    },
    thrown: (who) => `la vitesse ${of(who)} au départ`,
    mu: 'le coefficient de frottement',
    g: 'l’accélération de la pesanteur',
    e: 'le coefficient de restitution',
    velocity: (who, when, part) => `la vitesse${part && ` selon ${part}`} ${of(who)} ${when}`,
    speed: (who, when) => `la norme de la vitesse ${of(who)} ${when}`,
    heading: {
      axis: (who, when) => `la direction ${of(who)} ${when}`,
      bearing: (who, when) => `le cap ${of(who)} ${when}`,
    },
    slant: {
      line: (who, when) => `l’angle ${of(who)} avec la ligne des centres ${when}`,
      wall: (who, when) => `l’angle ${of(who)} avec le mur ${when}`,
    },
    deflection: (who) => `la déviation ${of(who)}`,
    between: 'l’angle entre les deux trajectoires après le choc',
    line: 'la direction de la ligne des centres',
    wall: 'la direction du mur',
    toWall: 'l’angle avec le mur après le choc',
    approach: 'la vitesse d’approche',
    separation: 'la vitesse d’éloignement',
    impulse: 'l’impulsion',
    force: 'la force moyenne',
    resultant: 'la force résultante moyenne',
    lasts: 'la durée du contact',
    energy: {
      pair: { ...energies(() => ''), lost: () => 'l’énergie dissipée' },
      own: { ...energies((who) => ` ${of(who)}`), lost: (who) => `l’énergie perdue par ${who}` },
      total: {
        before: () => 'l’énergie de tous les corps au départ',
        after: () => 'l’énergie de tous les corps après le choc',
        lost: () => 'toute l’énergie dissipée depuis le départ',
      },
    },
    totalMomentum: 'la quantité de mouvement totale',
    momentum: (who, when) => `la quantité de mouvement ${of(who)} ${when}`,
    momentumPart: (momentum, part) =>
      part === 'size' ? `la norme de ${momentum}` : part ? `${momentum}, selon ${part}` : momentum,
    travel: (who) => `la distance parcourue par ${who} depuis son dernier choc`,
    time: 'le temps écoulé depuis le premier choc',
    ratios: {
      tan: (angle) => `la tangente ${de(angle)}`,
      cos: (angle) => `le cosinus ${de(angle)}`,
      sin: (angle) => `le sinus ${de(angle)}`,
    },
    joined: {
      '/': (one, other) => `le rapport entre ${one} et ${other}`,
      '-': (one, other) => `${one}, moins ${other}`,
      '+': (one, other) => `${one}, plus ${other}`,
    },
  },
  words: {
    turns: (who) => `${who} repart en arrière`,
    keeps: (who) => `${who} garde son sens`,
    stops: (who) => `${who} s’arrête`,
    again: (who, other) => `${who} heurte de nouveau ${other}`,
    notagain: (who, other) => `${who} ne se rapproche pas ${de(other)}`,
    done: 'il n’y a plus de choc',
  },
  relations: {
    is: (one, other) => `${one} vaut ${other}`,
    over: (one, other) => `${one} dépasse ${other}`,
    under: (one, other) => `${one} n’atteint pas ${other}`,
    atleast: (one, other) => `${one} vaut au moins ${other}`,
    atmost: (one, other) => `${one} vaut au plus ${other}`,
  },
  answers: {
    yes: 'oui',
    no: 'non',
    depends: 'cela dépend des lettres',
    onlyIf: (condition) => `oui si ${condition}, et non sinon`,
    provided: (condition) => `à condition que ${condition}`,
    open: 'les données ne le fixent pas',
    none: 'sans valeur ici',
    about: (value) => `environ ${value}`,
    labelled: (label, answer) => `${label} : ${answer}`,
    between: ' ; ',
  },
  boxes: {
    force: 'Force moyenne',
    travel: 'Distance depuis le dernier choc',
    slant: { line: 'angle avec la ligne des centres', wall: 'angle avec le mur' },
  },
};

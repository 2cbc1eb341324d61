// A pupil's calculator: it reads a displayed row by the usual precedence. A missing bracket or a wrong sign
// gives a wrong value here.
import { cos, dot, minus, norm, over, plus, sin, sqrt, times } from './by-hand.ts';
import { real } from './real.ts';

export const literalOf = ({ size }) => real(`${size.units}e${size.power}`);

export function calculate(row, symbols, valueOf = literalOf) {
  let place = 0;
  const inner = (body) => calculate(body, symbols, valueOf);

  function named({ letter, sub = '', prime }) {
    if (letter === 's') return symbols.sample(sub);
    const name = `${letter}${sub}${prime ? '′' : ''}`;
    const value = symbols[name];
    if (!value) throw new Error(`${name} has no value in this scene.`);
    return typeof value === 'function' ? value(atom()) : value;
  }

  function bare(token) {
    if (token.kind === 'number') return valueOf(token);
    if (token.kind === 'name') return named(token);
    if (token.kind === 'brackets') return inner(token.body);
    if (token.kind === 'norm') return norm(inner(token.body));
    if (token.kind === 'root') return sqrt(inner(token.body));
    if (token.kind === 'square' && token.body.length === 1)
      return times(inner(token.body), inner(token.body));
    if (token.kind === 'tuple') return token.parts.map(inner);
    if (token.kind === 'fraction') return over(inner(token.first), inner(token.second));
    if (token.text === 'sin' || token.text === 'cos') return { sin, cos }[token.text](atom());
    if (token.kind === 'word') return symbols.spelt(token.text);
    throw new Error(`Nobody writes a ${token.kind} here.`);
  }

  function atom() {
    const value = bare(row[place++]);
    if (row[place]?.text === '°') place++;
    return value;
  }

  function term() {
    let value = atom();
    while (place < row.length && !['+', '−'].includes(row[place].text)) {
      const sign = row[place].kind === 'operator' ? row[place++].text : '';
      if (sign === '' && row[place].kind === 'number') throw new Error('Two numbers stand side by side.');
      value = sign === '·' ? dot(value, atom()) : times(value, atom());
    }
    return value;
  }

  let value = row[0].kind === 'negative' ? (place++, times(-1, term())) : term();
  while (place < row.length) value = row[place++].text === '+' ? plus(value, term()) : minus(value, term());
  return value;
}

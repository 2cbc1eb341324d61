// Works a formula out by recursive descent. Where people disagree on what binds tighter, it offers both.
import * as amounts from './amount.ts';
import type { Amount } from './amount.ts';
import { refuse } from './refuse.ts';
import { symbol, type Lexeme } from './tokens.ts';
import { writeTokens } from './write-tokens.ts';

export const DEEPEST_NESTING = 20;

const ANGLE_UNITS = ['°', 'rad'];

export class Parser {
  readonly #tokens: readonly Lexeme[];
  /** The one letter that may stand for a quantity. */
  readonly #letter: string | undefined;
  #at = 0;
  #depth = 0;

  constructor(tokens: readonly Lexeme[], letter?: string) {
    this.#tokens = tokens;
    this.#letter = letter;
  }

  read(): Amount {
    const amount = this.#sum();
    return this.#at === this.#tokens.length ? amount : refuse();
  }

  #peek(ahead = 0): string {
    return this.#tokens[this.#at + ahead]?.text ?? '';
  }

  #take(...texts: string[]): string | null {
    const text = this.#peek();
    if (!texts.includes(text)) return null;
    this.#at++;
    return text;
  }

  #startsPower(ahead = 0): boolean {
    return this.#peek(ahead) === '^' || this.#tokens[this.#at + ahead]?.kind === 'superscript';
  }

  /** Whether a factor follows with no × before it. */
  #startsFactor(): boolean {
    return ['(', '√', 'π'].includes(this.#peek()) || amounts.isFunction(this.#peek());
  }

  /** Offers brackets from `first` up to here, or from `second` to the end of the next operand. */
  #offerBoth(first: number, second: number): never {
    const here = this.#at;
    if (this.#tokens[here]?.kind === 'superscript') this.#at++;
    else {
      this.#take('/', '×', '^');
      this.#signed(() => this.#power());
    }
    const bracketed = (from: number, to: number) =>
      writeTokens(this.#tokens.toSpliced(to, 0, symbol(')')).toSpliced(from, 0, symbol('(')));
    return refuse({ kind: 'twoReadings', readings: [bracketed(first, here), bracketed(second, this.#at)] });
  }

  #nested(read: () => Amount): Amount {
    if (++this.#depth > DEEPEST_NESTING) refuse({ kind: 'tooDeep' });
    const amount = read();
    this.#depth--;
    return amount;
  }

  #signed(read: () => Amount): Amount {
    return this.#take('+', '-') === '-' ? amounts.negate(read()) : read();
  }

  #sum(): Amount {
    let sum = this.#product();
    for (let sign; (sign = this.#take('+', '-'));) {
      const term = this.#product();
      sum = amounts.add(sum, sign === '-' ? amounts.negate(term) : term);
    }
    return sum;
  }

  #product(): Amount {
    const start = this.#at;
    let product = this.#signed(() => this.#power());
    for (;;) {
      const unit = this.#take(...ANGLE_UNITS);
      if (unit) product = amounts.withAngleUnit(product, unit);
      else if (this.#take('/')) product = amounts.divide(product, this.#divisor(start));
      else if (this.#take('×') || this.#startsFactor() || this.#peek() === this.#letter) {
        const factor = this.#signed(() => this.#power());
        product = amounts.multiply(product, factor);
      } else return product;
    }
  }

  /** In 1/2√3, 1/2/3 and 1/2×10³, what follows may be under the bar too. */
  #divisor(productStart: number): Amount {
    const start = this.#at;
    const divisor = this.#signed(() => this.#power());
    const isStandardForm = this.#peek() === '×' && this.#peek(1) === '10' && this.#startsPower(2);
    const endsInDigits = this.#tokens[this.#at - 1]?.kind === 'decimal';
    if (this.#startsFactor() || this.#peek() === '/' || (isStandardForm && endsInDigits)) {
      this.#offerBoth(productStart, start);
    }
    return divisor;
  }

  #power(): Amount {
    const start = this.#at;
    const base = this.#operand();
    const raised = this.#tokens[this.#at];
    if (raised?.kind === 'superscript') {
      this.#at++;
      return amounts.raise(base, raised);
    }
    if (!this.#take('^')) return base;
    const exponentStart = this.#at;
    const isBracketed = this.#peek() === '(';
    const exponent = this.#signed(() => this.#operand());
    if (this.#startsPower() || (!isBracketed && this.#startsFactor())) this.#offerBoth(start, exponentStart);
    return amounts.raise(base, exponent);
  }

  #operand(): Amount {
    const token = this.#tokens[this.#at++] ?? refuse();
    if (token.kind === 'decimal' || token.kind === 'fraction') return { value: token.value };
    if (token.text === 'π') return amounts.PI_AMOUNT;
    if (token.text === this.#letter) return amounts.LETTER_AMOUNT;
    if (token.text === '√') return amounts.squareRoot(this.#radicand());
    if (amounts.isFunction(token.text)) return amounts.apply(token.text, this.#argument(token.text));
    if (token.text !== '(') refuse();
    const inside = this.#nested(() => this.#sum());
    return this.#take(')') ? inside : refuse();
  }

  /** A root covers one operand, so √3/2 is half of √3, as in every book. */
  #radicand(): Amount {
    if (this.#peek() === '(') return this.#operand();
    const start = this.#at;
    const radicand = this.#nested(() => this.#signed(() => this.#operand()));
    return this.#peek() === 'π' ? this.#offerBoth(start, start) : radicand;
  }

  #argument(name: string): Amount {
    const start = this.#at;
    const isBracketed = this.#peek() === '(';
    const argument = isBracketed ? this.#operand() : this.#nested(() => this.#signed(() => this.#bare()));
    const unit = amounts.isInverse(name) ? null : this.#take(...ANGLE_UNITS);
    if (unit) return amounts.withAngleUnit(argument, unit);
    // The argument may go on in cos π/6 and cos 30², but not in sin 30 cos 30.
    const mayGoOn = ['/', '(', '√', 'π'].includes(this.#peek()) || this.#startsPower();
    return mayGoOn && !isBracketed ? this.#offerBoth(start, start) : argument;
  }

  /** An argument with no brackets: one operand, or a decimal times π. */
  #bare(): Amount {
    const isDecimal = this.#tokens[this.#at]?.kind === 'decimal';
    const operand = this.#operand();
    return isDecimal && this.#take('π') ? amounts.multiply(operand, amounts.PI_AMOUNT) : operand;
  }
}

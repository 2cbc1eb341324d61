// @types/react has no MathML tags.
import 'react';

declare module 'react' {
  namespace JSX {
    type MathProps = HTMLAttributes<Element> &
      Attributes &
      Partial<
        Record<
          'accent' | 'displaystyle' | 'form' | 'stretchy' | 'mathvariant' | 'lspace' | 'rspace' | 'width',
          string
        >
      >;
    interface IntrinsicElements extends Record<
      | 'math'
      | 'mrow'
      | 'mi'
      | 'mn'
      | 'mo'
      | 'mfrac'
      | 'msqrt'
      | 'mover'
      | 'msub'
      | 'msup'
      | 'msubsup'
      | 'mspace',
      MathProps
    > {}
  }
}

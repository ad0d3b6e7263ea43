import type { Range } from '../model/range.ts';

export interface Body {
  /** In source order. */
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly blocks: readonly Block[];
}

/** From the name to the end of the value. */
export interface Attribute extends Range {
  readonly name: string;
  readonly value: Expression;
}

/** From the type to the closing brace. In JSON, from the innermost key. */
export interface Block extends Range, Body {
  readonly type: string;
  readonly labels: readonly string[];
  /** From the start of the block through its opening brace. */
  readonly header: Range;
}

export type Expression =
  | Literal
  | Template
  | TemplateFor
  | Group
  | Name
  | Traversal
  | Call
  | UnaryOperation
  | BinaryOperation
  | Conditional
  | TupleExpression
  | ObjectExpression
  | ForExpression;

/** Also a string or heredoc without interpolation, a piece of a template, and a bare object key. */
export interface Literal extends Range {
  readonly kind: 'literal';
  readonly value: string | number | boolean | null;
}

/** Literal parts have escapes, `<<-` indentation and `~` applied. `%{ if }` is a conditional of two templates. */
export interface Template extends Range {
  readonly kind: 'template';
  readonly parts: readonly Expression[];
}

/** `%{ for }`: the loop's results, joined. */
export interface TemplateFor extends Range {
  readonly kind: 'template-for';
  readonly loop: ForExpression;
}

/** `(x)`, or `"${x}"`, which is `x` itself and not a string. */
export interface Group extends Range {
  readonly kind: 'group';
  readonly inner: Expression;
}

export interface Name extends Range {
  readonly kind: 'name';
  readonly name: string;
}

/**
 * All the steps after `target`, flat and as written. `[*]` applies every later step to each element;
 * `.*` applies only the attributes and `.0` indexes that follow it directly.
 */
export interface Traversal extends Range {
  readonly kind: 'traversal';
  readonly target: Expression;
  readonly steps: readonly Step[];
}

/** A step's range includes its dot or brackets. `legacy` is the dotted spelling: `.0`, `.*`. */
export type Step = Range &
  (
    | { readonly kind: 'attribute'; readonly name: string }
    | { readonly kind: 'index'; readonly key: Expression; readonly legacy: boolean }
    | { readonly kind: 'splat'; readonly legacy: boolean }
  );

export interface Call extends Range {
  readonly kind: 'call';
  /** With any namespace: `provider::aws::arn_parse`. */
  readonly name: string;
  readonly args: readonly Expression[];
  /** The last argument is followed by `...`. */
  readonly expandsLast: boolean;
}

export interface UnaryOperation extends Range {
  readonly kind: 'unary';
  readonly operator: '!' | '-';
  readonly operand: Expression;
}

export type BinaryOperator = '||' | '&&' | '==' | '!=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/' | '%';

export interface BinaryOperation extends Range {
  readonly kind: 'binary';
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Conditional extends Range {
  readonly kind: 'conditional';
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

export interface TupleExpression extends Range {
  readonly kind: 'tuple';
  readonly items: readonly Expression[];
}

export interface ObjectExpression extends Range {
  readonly kind: 'object';
  readonly items: readonly { readonly key: Expression; readonly value: Expression }[];
}

export interface ForExpression extends Range {
  readonly kind: 'for';
  readonly keyName: string | undefined;
  readonly valueName: string;
  readonly collection: Expression;
  /** Set where it builds an object. */
  readonly key: Expression | undefined;
  readonly value: Expression;
  /** The value is followed by `...`. */
  readonly groups: boolean;
  readonly condition: Expression | undefined;
}

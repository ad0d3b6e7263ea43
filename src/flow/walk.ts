import type { Expression } from '../hcl/ast.ts';
import { cached } from '../model/cache.ts';
import type { Term } from './resolve.ts';

/** Definitions may refer to each other in a long chain, and fan out at each link. */
const LIMIT = { chain: 100, visits: 100_000 };

/** What a caller wants to know about the things that an expression depends on. */
interface Question<Answer, Wanted> {
  /** For one expression. It hands each definition that it cares about back to `walk`. */
  answer(term: Term, wanted: Wanted, walk: ReferenceWalk<Answer, Wanted>): Answer;
  /** For a definition that the walk does not enter: it refers to itself, or lies beyond the limit. */
  readonly cutOff: Answer;
  /** Equal keys ask the same of an expression. An answer without a key is not remembered. */
  readonly keyOf?: (wanted: Wanted) => string | undefined;
  /** The answer follows from one module's text, so all its calls in all roots share it. */
  readonly isPerModule?: boolean;
}

/** Takes a question from definition to definition. It answers each once, and ends on any configuration. */
export class ReferenceWalk<Answer, Wanted = void> {
  private readonly question: Question<Answer, Wanted>;
  private readonly answers = new WeakMap<object, Record<'plain' | 'inBlock', Map<string, Map<Expression, Answer>>>>();
  private readonly chain: Term[] = [];
  private visits = 0;

  constructor(question: Question<Answer, Wanted>) {
    this.question = question;
  }

  ask(term: Term, wanted: Wanted): Answer {
    const { question, chain } = this;
    const { node, expression } = term;
    const known = this.answersAt(term, wanted);
    if (known?.has(expression)) return known.get(expression) as Answer;
    if (chain.length === 0) this.visits = 0;
    const isCircular = chain.some((link) => link.expression === expression && link.node === node);
    if (isCircular || chain.length >= LIMIT.chain || ++this.visits > LIMIT.visits) return question.cutOff;
    chain.push(term);
    try {
      const answer = question.answer(term, wanted, this);
      known?.set(expression, answer);
      return answer;
    } finally {
      chain.pop();
    }
  }

  private answersAt({ node, block }: Term, wanted: Wanted): Map<Expression, Answer> | undefined {
    const { keyOf, isPerModule } = this.question;
    const key = keyOf ? keyOf(wanted) : '';
    if (key === undefined) return undefined;
    const byKey = cached(this.answers, isPerModule ? node.module : node, () => ({
      plain: new Map(),
      inBlock: new Map(),
    }));
    // Without its block, an expression's `each` leads nowhere.
    return cached(block ? byKey.inBlock : byKey.plain, key, () => new Map());
  }
}

/** Reads the candidates of a write from its statement, and from the statements that fed that. */
import { Kind } from '../log/contract';
import {
  isSameCell,
  isSameValue,
  kindAt,
  NONE,
  rawValueAt,
  Tag,
  tagAt,
} from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { valueAt } from '../replay/values';
import { addedTermIn } from './added-term';
import { isChoosing, type Candidate, type Field, type Rule } from './candidate';
import { conditionOfTest, latestAt } from './conditions';
import { contestIn } from './contests';
import { argumentsOf, passedValueOf, ruleOfCall } from './helpers';
import { siteOf, valueEntryOf, valuesIn, valuesOfWhole, type Span } from './statement';
import { isInside } from '../log/site';

/** What a reader must be told of the write's cell. */
export interface CellSoFar {
  /** The candidates of the cell's earlier writes, if this write goes on from those. */
  earlier?: Field;
  /** The value that the cell held is drawn elsewhere, in the row of an earlier pass. */
  isFromEarlierPass: boolean;
  /** No later write goes on from this one. */
  isLast: boolean;
}

/** A variable is followed back through at most this many statements. */
const MOST_STATEMENTS = 400;

const only = (candidate: Candidate): Field => ({
  rule: 'only',
  candidates: [candidate],
  winner: candidate,
});

export class FieldReader {
  /** The variables that gathered or carried the candidates. */
  readonly variables = new Set<number>();
  #statementsLeft = MOST_STATEMENTS;

  /** `statements` are those before the write, in its turn. */
  constructor(
    private readonly run: Run,
    private readonly write: number,
    private readonly statements: number[],
    private readonly cell: CellSoFar,
  ) {}

  #candidate(statement: number, span: Span, result = valueEntryOf(this.run, statement, span)) {
    const source = { site: this.run.dataflow.sites[statement], span };
    const candidate: Candidate = { statement, span, source, result, write: this.write };
    return candidate;
  }

  #isFromTable = (entry: number) => {
    const { dataflow, tableOf } = this.run;
    const tag = tagAt(dataflow, entry);
    return tag === Tag.link || (tag !== Tag.value && tableOf[dataflow.containers[entry]] >= 0);
  };

  /** Whether an entry reads the cell or the variable that a statement sets. */
  #isOwn(entry: number, end: number): boolean {
    const { run, write } = this;
    const { role, variable, isDeciding } = siteOf(run, entry);
    if (isDeciding) return false;
    if (end === write)
      return tagAt(run.dataflow, entry) === Tag.read && isSameCell(run.dataflow, entry, write);
    const target = siteOf(run, end);
    return role === 'variable' && target.role === 'assign' && variable === target.variable;
  }

  /** The statement that gave a variable or an element its whole value, or `NONE`. */
  #sourceOf(entry: number): number {
    const { run } = this;
    const link = run.dataflow.links[entry];
    if (tagAt(run.dataflow, entry) !== Tag.link || siteOf(run, entry).role === 'call') return NONE;
    const isWhole = isSameValue(rawValueAt(run.dataflow, entry), rawValueAt(run.dataflow, link));
    const { role, unpackedPart } = siteOf(run, link);
    return isWhole && !unpackedPart && ['assign', 'element', 'write'].includes(role) ? link : NONE;
  }

  /** The candidates behind a variable, if it was worked out for this cell. */
  #behind(entry: number): Field | undefined {
    const source = this.#sourceOf(entry);
    const { role, variable } = siteOf(this.run, entry);
    if (role === 'variable') this.variables.add(variable);
    const isOfThisCell = source !== NONE && source >= (this.statements[0] ?? Infinity);
    this.#statementsLeft -= 1;
    return isOfThisCell && this.#statementsLeft > 0 ? this.fieldOf(source) : undefined;
  }

  /** The value so far, which `entry` of `statement` reads, as candidates that fit a rule. */
  #soFar(statement: number, entry: number, fits: (field: Field) => boolean): Field {
    const isCell = tagAt(this.run.dataflow, entry) === Tag.read;
    const earlier = isCell ? this.cell.earlier : this.#behind(entry);
    const isWorkedOut = ({ statement: end, span }: Candidate) =>
      isCell || valuesIn(this.run, end, span).some(this.#isFromTable);
    if (earlier && fits(earlier) && earlier.candidates.some(isWorkedOut)) return earlier;
    const held = this.#candidate(statement, siteOf(this.run, entry).span, entry);
    return only({ ...held, isHeld: !(isCell && this.cell.isFromEarlierPass) });
  }

  #fitting = (rule: Rule) => (field: Field) =>
    !field.isAdjusted && (field.rule === rule || field.rule === 'only');

  /** The candidates of one option of a choice. `result` has its value if it won. */
  #optionField(end: number, span: Span, rule: Rule, result: number): Field {
    const { run } = this;
    const [entry = NONE] = valuesOfWhole(run, end, span);
    if (entry === NONE) return only(this.#candidate(end, span, result));
    const { role, name, selects } = siteOf(run, entry);
    if (this.#isOwn(entry, end)) return this.#soFar(end, entry, this.#fitting(rule));
    const inner = selects === rule && entry !== result ? this.#choiceField(end, entry) : undefined;
    if (inner) return inner;
    if (role !== 'variable') return only(this.#candidate(end, span, entry));
    const behind = this.#behind(entry);
    if (behind && this.#fitting(rule)(behind) && behind.candidates.length > 1) return behind;
    const source = behind ? this.#sourceOf(entry) : NONE;
    const offered = { ...this.#candidate(end, span, entry), variable: name };
    if (source === NONE || siteOf(run, source).operator) return only(offered);
    const {
      statement,
      span: worked,
      source: carriedFrom,
    } = this.#candidate(source, siteOf(run, source).span);
    return only({ ...offered, statement, span: worked, carriedFrom });
  }

  /** The elements that a `min` or a `max` was given, if each was worked out on its own. */
  #elementsField(end: number, choice: number, rule: Rule): Field | undefined {
    const { run } = this;
    const { dataflow } = run;
    const elements = valuesIn(run, end, siteOf(run, choice).span).filter(
      (entry) =>
        siteOf(run, entry).aggregate === dataflow.sites[choice] && this.#isFromTable(entry),
    );
    const sources = elements.map((entry) => this.#sourceOf(entry));
    if (sources.length === 0 || sources.includes(NONE)) return undefined;
    const candidates = sources.map((source) =>
      this.#candidate(source, siteOf(run, source).span, source),
    );
    const best = rawValueAt(dataflow, choice);
    const winner = candidates.find(({ result }) => isSameValue(rawValueAt(dataflow, result), best));
    return { rule, candidates, winner };
  }

  #choiceField(end: number, choice: number): Field | undefined {
    const { run } = this;
    const { role, selects: rule } = siteOf(run, choice);
    if (!rule) return undefined;
    if (role === 'aggregate') return this.#elementsField(end, choice, rule);
    const options = run.sites
      .filter((site) => site.role === 'option')
      .filter(({ options }) => options.at(-1)?.[0] === run.dataflow.sites[choice])
      .sort((left, right) => left.span[0] - right.span[0]);
    if (options.length === 0) return undefined;
    const winning = run.dataflow.keys[choice];
    // What comes after the first true option is never worked out.
    const tried = rule === 'any' && winning >= 0 ? options.slice(0, winning + 1) : options;
    const fields = tried.map(({ span }, position) =>
      this.#optionField(end, span, rule, position === winning ? choice : NONE),
    );
    const candidates = fields.flatMap((field) => field.candidates);
    return { rule, candidates, winner: fields[winning]?.winner };
  }

  /** The candidates of the one `min` or `max` in a statement that chooses among a table's values. */
  #soleChoiceField(end: number): Field | undefined {
    const { run } = this;
    const { span, operator } = siteOf(run, end);
    const spanOf = (entry: number) => siteOf(run, entry).span;
    const choices = valuesIn(run, end, span).filter((entry) => {
      const { selects, isDeciding } = siteOf(run, entry);
      return selects && !isDeciding && valuesIn(run, end, spanOf(entry)).some(this.#isFromTable);
    });
    // A choice is logged after those inside it.
    const outermost = choices.at(-1);
    if (outermost === undefined) return undefined;
    if (!choices.every((entry) => isInside(spanOf(entry), spanOf(outermost)))) return undefined;
    const field = this.#choiceField(end, outermost);
    return field && { ...field, isAdjusted: !!operator || !isInside(span, spanOf(outermost)) };
  }

  /** The candidates of a statement that is one call of the program's own `min` or `max`. */
  #helperField(end: number): Field | undefined {
    const { run } = this;
    const [call = NONE] = valuesOfWhole(run, end, siteOf(run, end).span);
    const rule = call === NONE ? undefined : ruleOfCall(run, call);
    if (!rule) return undefined;
    const given = argumentsOf(run, call);
    const fields = given.map((argument) => {
      const statement = run.dataflow.links[argument];
      const passed = passedValueOf(run, argument);
      if (passed !== NONE && this.#isOwn(passed, end))
        return this.#soFar(statement, passed, this.#fitting(rule));
      const { span } = siteOf(run, argument);
      return only({ ...this.#candidate(end, span, argument), statement });
    });
    const best = valueAt(run, call).number;
    const winning = given.findIndex((argument) => valueAt(run, argument).number === best);
    const candidates = fields.flatMap((field) => field.candidates);
    return { rule, candidates, winner: fields[winning]?.winner };
  }

  /** The candidates of a statement that only ran because its value beat the best so far. */
  #contestField(end: number): Field | undefined {
    const { run } = this;
    const site = siteOf(run, end);
    for (const [testSite] of site.conditions.toReversed()) {
      const test = latestAt(run, this.statements, testSite, end);
      const { clauses = [] } = (test !== NONE && conditionOfTest(run, test)) || {};
      const contest = clauses.map((clause) => contestIn(run, clause, site)).find(Boolean);
      const best = contest ? valueEntryOf(run, test, contest.best) : NONE;
      if (!contest || best === NONE) continue;
      const rule = contest.isCandidateLarger ? 'max' : 'min';
      const { candidates } = this.#soFar(test, best, this.#fitting(rule));
      const own = this.#optionField(end, site.span, rule, end);
      return { rule, candidates: [...candidates, ...own.candidates], winner: own.winner };
    }
  }

  /** The candidates of a `|=` on a truth value, which `own` reads. */
  #eitherField(end: number, own: number): Field {
    const { values } = this.run.dataflow;
    const soFar = this.#soFar(end, own, this.#fitting('any'));
    const term = this.#candidate(end, siteOf(this.run, end).span);
    const newWinner = values[end] ? term : undefined;
    const winner = values[own] ? soFar.winner : newWinner;
    return { rule: 'any', candidates: [...soFar.candidates, term], winner };
  }

  /** The candidates of a statement that works on the value so far, which `own` reads. */
  #updateField(end: number, own: number): Field {
    const { run } = this;
    const { span, operator } = siteOf(run, end);
    if (operator === '|' && kindAt(run.dataflow, end) === Kind.boolean)
      return this.#eitherField(end, own);
    const others = valuesIn(run, end, span).filter((entry) => !this.#isOwn(entry, end));
    const { containers } = run.dataflow;
    const mayBeOfThisTable = (entry: number) =>
      tagAt(run.dataflow, entry) === Tag.link ||
      run.tableOf[containers[entry]] === run.tableOf[containers[this.write]];
    // What brings nothing from the table is no candidate. Nor is a cost that is added to a winner.
    const isOnlyAdjusted = (field: Field) =>
      field.rule !== 'only' &&
      !others.some(isChoosing(field.rule) ? mayBeOfThisTable : this.#isFromTable);
    const adjusted = this.#soFar(end, own, isOnlyAdjusted);
    if (adjusted.rule !== 'only') return { ...adjusted, isAdjusted: true };
    // A modulus is no term.
    if (operator === '%' && !others.some(this.#isFromTable))
      return { ...this.#soFar(end, own, () => true), isAdjusted: true };
    const added = operator ? undefined : addedTermIn(run, span, siteOf(run, own).span);
    const rule = operator === '+' || added ? 'sum' : 'update';
    // A sum that is reduced after each term, as by `%=`, is still a list of terms.
    const soFar = this.#soFar(end, own, (field) => !isChoosing(field.rule));
    const isOnce = end === this.write && this.cell.isLast && soFar.candidates[0].isHeld;
    const choice = isOnce && soFar.candidates.length === 1 && this.#soleChoiceField(end);
    if (choice) return choice;
    const term = this.#candidate(end, added?.span ?? span, operator || added ? undefined : end);
    return {
      rule: soFar.rule === 'only' || soFar.rule === rule ? rule : 'update',
      candidates: [...soFar.candidates, term],
      isAdjusted: soFar.isAdjusted || added?.isReduced,
    };
  }

  /** The candidates of the one variable through which a statement has a table's values. */
  #carriedField(end: number): Field | undefined {
    const { run } = this;
    const { span } = siteOf(run, end);
    // A variable that still has its starting value may have had every candidate ruled out.
    const [whole] = valuesOfWhole(run, end, span).filter(
      (one) => siteOf(run, one).role === 'variable',
    );
    const [entry = whole, ...others] = valuesIn(run, end, span).filter(this.#isFromTable);
    if (entry === undefined || others.length > 0) return undefined;
    const { role, name, span: own } = siteOf(run, entry);
    const field = role === 'variable' ? this.#behind(entry) : undefined;
    if (!field) return undefined;
    const isWhole = isInside(span, own);
    if (field.rule !== 'only') return { ...field, isAdjusted: field.isAdjusted || !isWhole };
    return isWhole ? only({ variable: name, ...field.candidates[0] }) : undefined;
  }

  fieldOf(end: number): Field {
    const { run } = this;
    const { span, operator, oldValue } = siteOf(run, end);
    const own = valuesIn(run, end, operator ? run.sites[oldValue].span : span).find((entry) =>
      this.#isOwn(entry, end),
    );
    if (operator && own !== undefined) return this.#updateField(end, own);
    return (
      this.#contestField(end) ??
      this.#helperField(end) ??
      this.#soleChoiceField(end) ??
      (own === undefined ? this.#carriedField(end) : this.#updateField(end, own)) ??
      only(this.#candidate(end, span, end))
    );
  }
}

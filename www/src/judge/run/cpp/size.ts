// Where code could tell that size_t has 32 bits here, from Clang's dump of its syntax tree.

export interface SizeUse {
  /** A size_t that was worked out becomes a wider number, so one that went below zero would differ. */
  widens: boolean;
  /** It widens what may be `npos`, or puts in a size_t what 32 bits cannot hold. */
  needsWidth: boolean;
}

const SIZE = /'unsigned long'/;
const WIDE_CAST = /CastExpr .*'((unsigned )?long long|__int128|(long )?double)' <Integral(Cast|ToFloating)>/;
const SIZE_CAST = /CastExpr .*'unsigned long' <(IntegralCast|FloatingToIntegral)>/;
const SIZE_SHIFT = /Operator .*'unsigned long'( lvalue)? '<<=?'/;

export function sizeUseIn(tree: string): SizeUse {
  const lines = tree.split("\n");
  // A node's first child is on the next line.
  const below = (pattern: RegExp): string[][] =>
    lines.flatMap((line, index) => (pattern.test(line) ? [lines.slice(index + 1, index + 3)] : []));
  const widened = below(WIDE_CAST).filter(([operand = ""]) => SIZE.test(operand));
  const isLarge = ([operand = ""]: string[]): boolean => Number(/Literal .* (\S+)$/.exec(operand)?.[1]) >= 2 ** 32;
  return {
    widens: widened.some(([, inner = ""]) => !/ \.(size|length) /.test(inner)),
    needsWidth:
      widened.some(([, inner = ""]) => / \.r?find\w* |'npos'/.test(inner)) ||
      below(SIZE_CAST).some(isLarge) ||
      below(SIZE_SHIFT).length > 0,
  };
}

export function sizeOf({ board }: { board: readonly string[] }): [rows: number, columns: number] {
  return [board.length, board[0]?.length ?? 0];
}

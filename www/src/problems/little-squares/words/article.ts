import type { Language } from "../../../language/language.js";
import { counted, whole } from "../../../language/numbers.js";
import type { Article } from "../../../player/problem.js";

const shared = {
  source: { round: "SRM 389", number: 8543 },
  difficulty: 3,
  poster: { figure: "strips", board: "...#/..##/..../...." },
};

const OPENER = { figure: "board", input: { board: "#..../....#" } };

const articles: Record<Language, Article<"little-squares">> = {
  en: {
    ...shared,
    opener: {
      ...OPENER,
      rules: "Take turns filling one empty cell or an empty 2×2 block.",
    },
    topic: "Game theory: Nim and Grundy values",
    titles: {
      figures: {
        board: "A game to play",
        strips: "The board in strips",
        rules: "Allowed moves",
        graph: "Every position",
        heaps: "Nim to play",
        nim: "Nim in binary",
        mex: "A strip’s mex",
        xor: "XOR of the strips",
        mask: "A strip as a bitmask",
        pieces: "Runs and loose cells",
        runs: "Values of runs",
      },
      questions: {
        move: "Find the winning move",
        pair: "Who wins two strips?",
        "two-heaps": "Nim with two heaps",
        "three-heaps": "Nim with three heaps",
        mex: "Find the mex",
        pieces: "Add up the pieces",
      },
    },
    tagline: "A game of filling squares that turns out to be Nim in disguise.",
    statement: [
      "Two players take turns on a board of empty (.) and filled (#) cells. A move fills one empty cell, or a 2×2 block of empty cells whose top row is row 1, 3, 5, … counting from the top. A player who cannot move loses, so whoever fills the last cell wins. If both play optimally, does the first player win, or the second?",
    ],
    methods: {
      editorial: {
        how: "Fills a table with the Grundy value of every possible strip.",
        work: (count) => counted(count, "strip"),
      },
      fast: {
        how: "Splits each strip into runs and loose cells, in one pass.",
        work: (count) => counted(count, "column"),
      },
    },
    pitfall: (kind) =>
      ({
        "xor-is-one": {
          title: "Testing for XOR = 1",
          why: "The first player wins whenever the XOR is not 0, and not only when it is 1. The empty 10×10 board has an XOR of 2.",
        },
        "win-or-loss": {
          title: "Combining strips by win or loss",
          why: "Two winning strips cancel only if their Grundy values are equal. If they differ, the first player makes them equal, and makes them equal again after every reply.",
        },
        parity: {
          title: "Counting whether the empty cells are odd or even",
          why: "That would work if every move filled one cell. A block fills four cells in one turn, which changes who fills the last cell.",
        },
      })[kind],
  },
  ko: {
    ...shared,
    opener: { ...OPENER, rules: "번갈아 빈칸 하나 또는 빈 2×2 블록을 채웁니다." },
    topic: "게임 이론: 님 게임과 그런디 수",
    titles: {
      figures: {
        board: "직접 하는 게임",
        strips: "띠로 나눈 판",
        rules: "놓을 수 있는 자리",
        graph: "모든 상태",
        heaps: "님 게임",
        nim: "이진수로 본 님 게임",
        mex: "띠의 mex",
        xor: "띠들의 XOR",
        mask: "띠의 비트마스크",
        pieces: "빈 구간과 고립된 칸",
        runs: "빈 구간의 그런디 수",
      },
      questions: {
        move: "이기는 수 찾기",
        pair: "두 띠의 승자",
        "two-heaps": "돌 더미 두 개",
        "three-heaps": "돌 더미 세 개",
        mex: "mex 구하기",
        pieces: "조각의 값 합치기",
      },
    },
    answerNames: { first: "선공", second: "후공" },
    tagline: "칸 채우기 게임, 알고 보면 님 게임입니다.",
    statement: [
      "빈칸(.)과 채운 칸(#)으로 된 판에서 두 사람이 번갈아 둡니다. 자기 턴에는 빈칸 하나를 채우거나, 빈칸 네 개에 2×2 블록을 놓습니다. 블록의 윗줄은 위에서부터 1, 3, 5, …번째 행이어야 합니다. 둘 곳이 없는 사람이 지므로, 마지막 칸을 채우는 사람이 이깁니다. 둘 다 최적으로 플레이할 때 선공과 후공 중 누가 이길까요?",
    ],
    methods: {
      editorial: {
        how: "가능한 모든 띠의 그런디 수를 테이블에 채웁니다.",
        work: (count) => `띠 ${whole(count)}가지`,
      },
      fast: {
        how: "판을 한 번 훑으며 빈 구간과 고립된 칸으로 나눕니다.",
        work: (count) => `열 ${whole(count)}개`,
      },
    },
    pitfall: (kind) =>
      ({
        "xor-is-one": {
          title: "XOR이 1인지 확인하기",
          why: "XOR이 1이 아니어도 0만 아니면 선공이 이깁니다. 빈 10×10 판의 XOR은 2입니다.",
        },
        "win-or-loss": {
          title: "띠를 승패로만 합치기",
          why: "이기는 띠 둘은 그런디 수가 같을 때에만 상쇄됩니다. 다르면 선공이 두 값을 같게 만들고, 상대가 둘 때마다 다시 같게 맞추면 됩니다.",
        },
        parity: {
          title: "빈칸 개수의 홀짝으로 판단하기",
          why: "1×1만 놓을 수 있다면 맞습니다. 하지만 2×2는 네 턴 분량을 한 턴에 채우므로 남은 턴 수의 홀짝이 바뀝니다.",
        },
      })[kind],
  },
};

export default articles;
